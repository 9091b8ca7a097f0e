// The page's first script: on a later visit, Python starts while the styles and other scripts load.

import { startEarly } from "./python.js";

startEarly();
