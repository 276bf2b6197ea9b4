// Shows each scene that the game sends, and sends back what is touched.

const DOUBLE_TOUCH_MS = 600;

const board = document.getElementById("board");
let boardNumber = null;
let touchedAt = -Infinity;

function picture(id, label = "") {
  return Object.assign(new Image(), { src: `/pictures/${encodeURIComponent(id)}`, alt: label });
}

// Fetched now, because the game is gone by the time that it is needed.
const goodbye = picture("goodbye");

function touch(button, key) {
  // The second half of a double touch might land on the next question.
  if (performance.now() - touchedAt < DOUBLE_TOUCH_MS) return;
  touchedAt = performance.now();
  button.classList.add("touched");
  fetch("/touch", { method: "POST", body: key }).catch(() => {});
}

function button(choice) {
  const button = document.createElement("button");
  button.append(picture(choice.picture, choice.label));
  // A small finger slides and lingers, which makes no click. A keyboard makes nothing else.
  button.onpointerdown = () => touch(button, choice.key);
  button.onclick = (event) => event.detail || touch(button, choice.key);
  return button;
}

function showChoices(id, choices) {
  const row = document.getElementById(id);
  const keys = choices.map((choice) => choice.key).join(" ");
  if (row.dataset.keys !== keys) row.replaceChildren(...choices.map(button));
  row.dataset.keys = keys;
}

function showBoard(number) {
  if (number === boardNumber) return;
  boardNumber = number;
  if (number) board.src = `/board?${number}`;
  else board.hidden = true;
}

function show(scene) {
  showBoard(scene.board);
  showChoices("options", scene.options);
  showChoices("anytime", scene.anytime);
}

board.onload = () => (board.hidden = !boardNumber);
board.onerror = () => (board.hidden = true);
document.oncontextmenu = document.ondragstart = () => false;

const scenes = new EventSource("/scenes");
scenes.onmessage = (event) => show(JSON.parse(event.data));
scenes.onerror = () => show({ board: boardNumber, options: [], anytime: [] });
scenes.addEventListener("over", () => {
  scenes.close();
  scenes.onerror();
  document.getElementById("options").append(goodbye);
});
