// Walks the table of each exercise. It knows no rule of chess.
"use strict";
const main = document.querySelector("main");
const exercises = [...main.querySelectorAll("[data-exercise]")].filter((one) => one.querySelector("template"));

function says(key, values = {}) {
  return main.getAttribute("data-says-" + key).replace(/\{(\w+)}/g, (_, name) => values[name]);
}

function add(parent, tag, className) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function showProgress() {
  const solved = main.querySelectorAll("[data-solved]").length;
  main.querySelector(".progress").textContent = says("progress", { solved, count: exercises.length });
}

function play(exercise) {
  const table = exercise.querySelector("template");
  const isImpossible = table.hasAttribute("data-impossible");
  const messages = [...table.content.querySelectorAll("q")].map((message) => message.textContent);
  const positions = [...table.content.querySelectorAll("u")].map((position) => ({
    square: position.dataset.at,
    figure: position.dataset.figure ?? "",
    moves: new Map(position.textContent.split(" ").filter(Boolean).map((move) => move.split("="))),
  }));
  const grid = exercise.querySelector(".squares");
  const files = Number(grid.style.getPropertyValue("--files"));
  const buttons = [...grid.children];
  const placeOf = (square) => buttons.findIndex((button) => button.dataset.square === square);
  const status = add(exercise, "p", "status");
  status.setAttribute("role", "status");
  const controls = add(exercise, "div", "controls");
  const route = [positions[0]];
  let gaveUp = false;

  const best = () => [...route.at(-1).moves].find(([, outcome]) => !outcome.startsWith("!"))?.[0];
  const isSolved = () => (isImpossible ? gaveUp : best() === undefined);

  function show(message = "", mark = "", marked = "") {
    const visited = route.map((position) => position.square);
    const [first, last] = [placeOf(visited[0]), placeOf(visited.at(-1))];
    const side = Number(grid.dataset.side);
    for (const figure of exercise.querySelectorAll("[data-mover]")) {
      figure.style.setProperty("--right", side * ((last % files) - (first % files)) + "px");
      figure.style.setProperty("--down", side * (Math.floor(last / files) - Math.floor(first / files)) + "px");
      figure.setAttribute("class", figure.dataset.mover === route.at(-1).figure ? "shown" : "taken");
    }
    for (const thing of exercise.querySelectorAll("[data-on]")) {
      thing.classList.toggle("taken", visited.includes(thing.dataset.on));
    }
    for (const button of buttons) {
      const square = button.dataset.square;
      button.className = (visited.slice(0, -1).includes(square) ? "visited " : "") + (square === marked ? mark : "");
    }
    exercise.toggleAttribute("data-solved", isSolved());
    status.textContent = isSolved() ? says("solved") : message;
    showProgress();
  }

  function moveTo(square) {
    const outcome = route.at(-1).moves.get(square);
    if (isSolved() || square === route.at(-1).square) {
      show();
    } else if (outcome === undefined || outcome.startsWith("!")) {
      show(outcome === undefined ? says("no-such-move") : messages[outcome.slice(1)], "refused", square);
    } else {
      route.push(positions[outcome]);
      show();
    }
  }

  // One square at a time takes the Tab key, and the arrow keys choose which.
  function choose(chosen) {
    buttons.forEach((button) => (button.tabIndex = button === chosen ? 0 : -1));
  }

  buttons.forEach((button, place) => {
    button.setAttribute("aria-label", button.dataset.square);
    button.onclick = () => moveTo(button.dataset.square);
    button.onfocus = () => choose(button);
    button.onkeydown = (event) => {
      const file = place % files;
      const steps = { ArrowLeft: file > 0 ? -1 : 0, ArrowRight: file < files - 1 ? 1 : 0, ArrowUp: -files, ArrowDown: files };
      if (event.key in steps) {
        event.preventDefault();
        buttons[place + steps[event.key]]?.focus();
      }
    };
  });

  function control(key, action) {
    Object.assign(add(controls, "button", key), { textContent: says(key), onclick: action });
  }

  control("undo", () => {
    gaveUp = false;
    route.length = Math.max(1, route.length - 1);
    show();
  });
  control("hint", () => show(isImpossible ? says("is-it-possible") : says("try", { square: best() }), "hinted", best()));
  // On every exercise or on none, so that the button gives nothing away.
  if (main.querySelector("[data-impossible]")) {
    control("give-up", () => {
      gaveUp = isImpossible;
      show(says("can-be-done"));
    });
  }
  choose(buttons[placeOf(route[0].square)]);
  show();
}

exercises.forEach(play);
