// Language, look, pace and sound. A classic script, so that it runs before the page is first painted.
// An address sets them for this tab; the menu sets them for this device.

globalThis.rotondePreferences = (() => {
  const ALLOWED = {
    lang: /^(en|fr)$/,
    theme: /^(auto|light|dark)$/,
    pace: /^[0-4](\.\d{1,2})?$/,
    sound: /^(on|off)$/,
    vibration: /^(on|off)$/,
  };
  const isFramed = parent !== window;
  const lang = navigator.language.startsWith("fr") ? "fr" : "en";
  // In somebody else's page, a board keeps quiet until it is asked.
  const sound = isFramed ? "off" : "on";
  const values = { lang, theme: "auto", pace: "1", sound, vibration: sound };
  const root = document.documentElement;
  /** Set on a page that exists in one language only: the address of its twin. */
  const { twin } = root.dataset;

  root.toggleAttribute("data-framed", isFramed);
  root.toggleAttribute("data-vibrates", "vibrate" in navigator && navigator.maxTouchPoints > 0);

  /** Where storage is denied, and in a frame, preferences last until the page is closed. */
  function stored(area, method, name, ...value) {
    if (isFramed) return null;
    try {
      return globalThis[area][method](`rotonde-${name}`, ...value);
    } catch {
      return null;
    }
  }

  function show() {
    root.dataset.theme = values.theme;
    if (!twin) root.lang = values.lang;
    else if (root.lang !== values.lang) location.replace(twin + location.hash);
  }

  function readAddress() {
    const asked = new URLSearchParams(`${location.hash.split("?")[1] ?? ""}&${location.search.slice(1)}`);
    // Whoever follows a link to a translation means to read it.
    if ("translation" in root.dataset && !asked.has("lang")) asked.set("lang", root.lang);
    for (const [name, allowed] of Object.entries(ALLOWED)) {
      if (allowed.test(asked.get(name))) stored("sessionStorage", "setItem", name, asked.get(name));
      const kept = ["sessionStorage", "localStorage"].map((area) => stored(area, "getItem", name));
      values[name] = [asked.get(name), ...kept].find((value) => allowed.test(value)) ?? values[name];
    }
    // The home page is for the home address alone, and must not flash before another.
    root.toggleAttribute("data-away", !/^#?\/?(\?|$)/.test(location.hash));
    show();
  }

  function choose(name, value) {
    if (!ALLOWED[name].test(value)) return;
    values[name] = value;
    stored("localStorage", "setItem", name, value);
    stored("sessionStorage", "removeItem", name);
    history.replaceState(
      history.state,
      "",
      location.href.replace(new RegExp(`([?&])${name}=[^&#]*&?`, "g"), "$1"),
    );
    show();
  }

  /** What the menu has set on this device, or null. */
  const chosen = (name) => stored("localStorage", "getItem", name);

  readAddress();
  addEventListener("hashchange", readAddress);
  return { values, choose, chosen, readAddress };
})();
