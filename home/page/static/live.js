// Two comforts for the grown-ups' page. Every page also works without them, by reloading.

const LOOK_MS = 1500;

/** What the server last sent for each live part, which is replaced only when that changes. */
const sent = new Map();

function liveParts() {
  return Array.from(document.querySelectorAll("[data-live]"));
}

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const latest = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of liveParts()) {
    const fresh = latest.getElementById(part.id);
    if (!fresh) continue;
    part.toggleAttribute("data-live", fresh.hasAttribute("data-live"));
    if (fresh.innerHTML !== sent.get(part.id)) part.innerHTML = fresh.innerHTML;
    sent.set(part.id, fresh.innerHTML);
  }
}

async function keepFresh() {
  for (const part of liveParts()) sent.set(part.id, part.innerHTML);
  while (liveParts().length) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    if (!document.hidden) await refresh().catch(() => {}); // the Wi-Fi may be back next time
  }
}

// A second tap would send a form twice, and show the refusal of the second.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.hasAttribute("aria-busy")) event.preventDefault();
  else if (!form.hasAttribute("data-stays")) form.setAttribute("aria-busy", "true");
});
addEventListener("pageshow", () => {
  for (const form of Array.from(document.forms)) form.removeAttribute("aria-busy");
});

keepFresh();
