// What the game sends to the page, and what the page posts back.

/**
 * One server-sent event. An empty one comes every second, to show that the stream works.
 * @typedef {object} Message
 * @property {true} [tablet] Comes first, if the page is also the game's speaker and microphone.
 * @property {Mode} [mode]
 * @property {Scene} [scene]
 * @property {Clip} [clip]
 * @property {true} [hush] Stops the clip.
 */

/**
 * `busy` means that another device plays, and `paused` that a game waits for its tablet. `offline`
 * is never sent: the page enters it when its stream is lost.
 * @typedef {"start" | "play" | "busy" | "paused" | "over" | "offline"} Mode
 */

/**
 * As `SceneEncoder` in voice/screen/scene.py writes it. What is left out has not changed.
 * @typedef {object} Scene
 * @property {Board | null} [board]
 * @property {Board | null} [overlay]
 * @property {Motion[]} [motions]
 * @property {number[]} [speech] How far the host's mouth opens in the sentence that begins now.
 * @property {Record<string, string>} sprites The SVG of each sprite that is new, by its id.
 * @property {string | null} caption
 * @property {"curious" | "glad" | "cheering" | null} mood
 * @property {string | null} turn The animal whose turn it is.
 * @property {Offer | null} offer
 * @property {Button[]} shortcuts
 * @property {number} hints Each time that it rises, the hand shows how to answer.
 * @property {"voice" | "hand" | "relative" | null} waiting It is null while the game speaks.
 * @property {boolean} napping
 */

/**
 * @typedef {object} Offer A touch posts its `id`, a colon, and a key.
 * @property {string} id
 * @property {boolean} isAsked
 * @property {Button[]} options Those to show, in order.
 * @property {string[]} answers The key of everything that answers, whether it is shown or not.
 * @property {Record<string, string>} seats The key that calls each relative, by their item's.
 * @property {string | null} turn The key that calls the relative whose turn it is.
 * @property {string | null} board The key that the game's board as a whole stands for.
 */

/**
 * @typedef {{key: string, label: string, picture: string}} Button
 * @typedef {{id: number, rate: number, samples: string}} Clip The samples are in base64.
 */

/**
 * These three are explained in art/items.py.
 * @typedef {{height: number, place: string | null, items: Item[]}} Board
 * @typedef {{x: number, y: number, scale: number, reach: number}} Slot
 * @typedef {object} Item
 * @property {string} key
 * @property {string | null} sprite
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {string | null} answer
 * @property {boolean} isButton
 * @property {Slot | null} slot
 * @property {boolean} flips
 * @property {Item[]} parts
 */

/**
 * These two are explained in art/motions.py.
 * @typedef {[x:number, y:number, turn:number, scale:number, wide:number, opacity:number]} Pose
 * @typedef {object} Motion
 * @property {string} key
 * @property {Pose[]} poses
 * @property {number} seconds
 * @property {number} delay
 * @property {"own" | "line" | "last-sentence"} pace
 * @property {boolean} repeats
 * @property {boolean} stays
 * @property {[right: number, down: number]} pivot
 * @property {string[]} faces
 */

/**
 * The body that each path takes.
 * @typedef {{
 *   "/touch": `${Offer["id"]}:${Button["key"]}` | "wake",
 *   "/fumble": "",
 *   "/shape": "square" | "tall",
 *   "/join": "microphone" | "",
 *   "/alive": "microphone" | "",
 *   "/played": `${Clip["id"]}`,
 *   "/sound": Int16Array<ArrayBuffer>,
 * }} Posts
 */

/** The status of a post that the game has taken. */
export const TAKEN = 204;
const POST_MS = 4000;

/** It outlasts a reload, so that the game knows the page again. */
export const pageId = sessionStorage.getItem("page") ?? Math.random().toString(36).slice(2);
sessionStorage.setItem("page", pageId);

/**
 * Gives the response's status, or 0 if there was none.
 * @template {keyof Posts} Path
 * @param {Path} path
 * @param {Posts[Path]} body
 */
export async function post(path, body, query = "") {
  const abort = new AbortController();
  const deadline = setTimeout(() => abort.abort(), POST_MS);
  try {
    const options = { method: "POST", body, signal: abort.signal };
    return (await fetch(`${path}?page=${pageId}${query}`, options)).status;
  } catch {
    return 0;
  } finally {
    clearTimeout(deadline);
  }
}
