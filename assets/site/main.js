// Starts the program, and says in words what goes wrong.

import { TooOld, downloadProgram, keepForOffline } from "./download.js";
import { shareInput } from "./input.js";
import start from "./nimatron.js";
import { element, fail } from "./page.js";
import { fitCanvas, graphicsLimit } from "./screen.js";

/** A graphics context that is lost again this soon after a reload is not coming back. */
const SHORTEST_LIFE_MS = 10_000;

/** Every move is saved already, so a reload is the way back. A hidden tab waits until it is seen. */
function recoverGraphics() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", recoverGraphics, { once: true });
  } else if (history.state?.lostGraphics && performance.now() < SHORTEST_LIFE_MS) {
    fail("page-graphics-lost", "");
  } else {
    history.replaceState({ ...history.state, lostGraphics: true }, "");
    location.reload();
  }
}

async function main() {
  const limit = graphicsLimit();
  if (!limit) return fail("page-no-webgl", "");
  let program;
  try {
    program = await downloadProgram();
  } catch (error) {
    return error instanceof TooOld ? fail("page-too-old", error.message) : failToDownload(String(error));
  }
  stopWatching();
  showStatus("page-starting", false);
  element("nimatron").addEventListener("webglcontextlost", recoverGraphics);
  addEventListener("nimatron", keepForOffline, { once: true });
  shareInput();
  await fitCanvas(limit);
  await start({ module_or_path: program });
}

main().catch((error) => fail("page-crashed", String(error)));
