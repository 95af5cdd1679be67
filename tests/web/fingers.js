// Touches the page with the browser's own touch events.

/** @import { Workbench } from "./workbench.js" */
/** @typedef {[number, number]} Place */

/** @param {Workbench} bench */
export async function fingersOn(bench) {
  const session = await bench.page.context().newCDPSession(bench.page);

  /**
   * Each moment lists the fingers that are down. All are lifted after the last.
   * @param {Place[][]} moments
   */
  async function send(...moments) {
    let count = 0;
    const sent = [...moments, []].map((fingers) => {
      const type = fingers.length > count ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      count = fingers.length;
      // Sent together, so that a slow machine turns no tap into a long press.
      return session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    });
    await Promise.all(sent);
  }

  /**
   * Sends the moments, and waits until they have taken effect.
   * @param {Place[][]} moments
   */
  async function touch(...moments) {
    await send(...moments);
    await bench.frames();
    await bench.frames();
  }

  /** @param {Parameters<Workbench["control"]>} which */
  async function box(...which) {
    const found = await bench.control(...which).boundingBox();
    if (!found) throw new Error(`${which[0]} is not shown`);
    return found;
  }

  /** @param {Parameters<Workbench["control"]>} which */
  async function middle(...which) {
    const { x, y, width, height } = await box(...which);
    return /** @type {Place} */ ([x + width / 2, y + height / 2]);
  }

  /** @param {string | RegExp} name */
  const tap = async (name) => touch([await middle(name)]);

  return { send, touch, box, middle, tap };
}
