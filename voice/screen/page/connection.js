// Keeps the game's stream of server-sent events open. Safari allows no WebSocket to a server with
// a self-signed certificate.

/** @import { Message } from "./messages.js" */
import { pageId } from "./messages.js";

const SILENT_MS = 4000;
const RETRY_MS = 700;

export class Connection {
  /**
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
  }

  open() {
    this.close();
    const source = new EventSource(`/events?page=${pageId}`);
    this.source = source;
    source.onmessage = (event) => {
      this.after(SILENT_MS, () => this.reopen());
      this.onMessage(JSON.parse(event.data));
    };
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED) reloadIfRefused();
      this.reopen();
    };
    this.after(SILENT_MS, () => this.reopen());
  }

  reopen() {
    this.leave();
    this.after(RETRY_MS, () => this.open());
  }

  leave() {
    this.close();
    this.onLost();
  }

  close() {
    clearTimeout(this.timer);
    this.source?.close();
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}

/** A device that has been revoked is shown the sentence that says how to pair it. */
async function reloadIfRefused() {
  const response = await fetch("/", { method: "HEAD" }).catch(() => null);
  if (response?.status === 403) location.reload();
}
