// Talks to the game: server-sent events in, and POST out. Safari allows no WebSocket to a server
// with a self-signed certificate.

const SILENT_MS = 4000;
const RETRY_MS = 700;
const POST_MS = 4000;

// It outlasts a reload, so that the game knows the page again.
const page = (sessionStorage.page ??= Math.random().toString(36).slice(2));

/** Gives the response's status, or 0 if there was none. */
export async function post(path, body, query = "") {
  const abort = new AbortController();
  const deadline = setTimeout(() => abort.abort(), POST_MS);
  try {
    const options = { method: "POST", body, signal: abort.signal };
    return (await fetch(`${path}?page=${page}${query}`, options)).status;
  } catch {
    return 0;
  } finally {
    clearTimeout(deadline);
  }
}

export class Connection {
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
  }

  open() {
    this.close();
    const source = (this.source = new EventSource(`/events?page=${page}`));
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
    this.close();
    this.onLost();
    this.after(RETRY_MS, () => this.open());
  }

  close() {
    clearTimeout(this.timer);
    this.source?.close();
  }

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
