/** Lets a test draw a page's frames one by one, so that no flight depends on the machine's load. */

/** Runs in the page, before its own scripts. */
export function holdFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  const seen = () => {
    const flyer = document.querySelector(".circles-flyer");
    const place = flyer?.firstChild && flyer.transform.baseVal[0].matrix;
    return {
      ...document.querySelector(".circles")?.dataset,
      colour: flyer?.firstChild?.classList[1],
      x: place?.e,
      y: place?.f,
      now,
    };
  };

  /** Draws frames until `isReached` holds for what is on screen, and gives all that was seen. */
  window.drawUntil = async (isReached, hertz) => {
    const frames = [seen()];
    const deadline = Date.now() + 30_000;
    while (!isReached(frames.at(-1))) {
      if (Date.now() > deadline) throw new Error(`stuck at ${JSON.stringify(frames.at(-1))}`);
      if (waiting.length === 0) await new Promise((resolve) => setTimeout(resolve, 5));
      now += 1000 / hertz;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      frames.push(seen());
    }
    return frames;
  };
}

/** `condition` is JavaScript about a frame's phase, turn, colour, x, y and now. */
export function framesUntil(page, condition, hertz = 60) {
  return page.evaluate(`drawUntil(({ phase, turn, colour, x, y, now }) => ${condition}, ${hertz})`);
}

/** The first frame of which `condition` holds. */
export async function drawUntil(page, condition, hertz) {
  return (await framesUntil(page, condition, hertz)).at(-1);
}

/** The frame after some more time has gone by. */
export async function drawFor(page, milliseconds, hertz) {
  const { now } = await drawUntil(page, "true");
  return drawUntil(page, `now >= ${now + milliseconds - 0.01}`, hertz);
}
