// Starts the page.

import "./polyfills.js";
import { listenForFiles } from "./box.js";
import { Client } from "./client.js";
import { isFramed } from "./framing.js";
import { beGuest } from "./host.js";
import { listen } from "./input.js";
import { listenToKeeping, offerDraftBack } from "./keeping.js";
import { offerOffline } from "./recovery.js";
import { listenToForms } from "./setup.js";

const client = new Client();
listen(client);
listenToForms(client);
listenForFiles(client);
listenToKeeping(client);
addEventListener("hashchange", ({ oldURL }) => client.open().then(() => offerDraftBack(oldURL)));

if (isFramed) beGuest(client);
else {
  // Caching waits for the first screen, so as not to slow it.
  document.addEventListener("rotonde:drawn", offerOffline, { once: true });
  client.open();
}
