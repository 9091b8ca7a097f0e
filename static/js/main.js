// Starts the page.

import { listenForFiles } from "./box.js";
import { serviceWorkers } from "./build.js";
import { Client } from "./client.js";
import { isFramed } from "./framing.js";
import { beGuest } from "./host.js";
import { listen } from "./input.js";
import { dismiss, notify } from "./notices.js";
import { keepOffline } from "./offline.js";
import { say } from "./text.js";

const client = new Client();
listen(client);
listenForFiles(client);
addEventListener("hashchange", () => {
  // Why a file was refused is of no interest on another screen.
  dismiss("import");
  client.open();
});

if (isFramed) beGuest(client);
else {
  // Caching waits for the first screen, so as not to slow it.
  document.addEventListener("rotonde:drawn", offerOffline, { once: true });
  client.open();
}

function offerOffline() {
  const isFirstVisit = !serviceWorkers()?.controller;
  keepOffline({
    onReady: () => isFirstVisit && notify("offline", say("offline"), { brief: true }),
    // The style sheet keeps this notice off the table: an update never interrupts a game.
    onUpdate: (apply) => notify("update", say("update"), { action: [say("update_now"), apply] }),
    onUnavailable: () => notify("offline", say("not_offline"), { brief: true }),
  });
}
