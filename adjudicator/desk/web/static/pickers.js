// The number pad, the chip rack and the deck. Each only edits a field of the form.
"use strict";
{
  const one = (selector, within = document) => within.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const onTap = (selector, act) => {
    for (const button of all(selector)) button.addEventListener("click", () => act(button));
  };
  const put = (field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };

  const numberPad = (field) => {
    field.inputMode = "none"; // The pad is on the page, so the phone's own would only cover it.
    let stale = field.value !== "" && field.value === field.defaultValue; // The first digit replaces an earlier answer.
    field.addEventListener("input", () => (stale = false));
    onTap("[data-key]", ({ dataset: { key } }) =>
      put(field, key ? (stale ? "" : field.value) + key : field.value.slice(0, -1)),
    );
    if (one(".asking")) {
      field.focus({ preventScroll: true });
      if (matchMedia("(pointer: fine)").matches) field.select();
    }
  };

  const chipRack = (field) => {
    const chips = () => field.value.split(" ").filter(Boolean);
    const draw = () => {
      const total = chips().reduce((sum, chip) => sum + Math.round(chip * 100), 0) / 100;
      const count = `${chips().length} ${chips().length === 1 ? "chip" : "chips"}`;
      const [sum, parts] = ["b", "small"].map((tag) => document.createElement(tag));
      sum.textContent = total;
      parts.textContent = total ? `${count}: ${chips().join(" + ")}` : "Tap each chip";
      one("[data-stack]").replaceChildren(sum, parts);
    };
    field.addEventListener("input", draw);
    onTap("[data-chip]", (chip) => put(field, [...chips(), chip.dataset.chip].join(" ")));
    onTap("[data-undo]", () => put(field, chips().slice(0, -1).join(" ")));
    draw();
  };

  const cardPicker = (deck) => {
    const COLUMNS = 7;
    const rows = all("[data-row]");
    const keys = all("[data-card]");
    const split = (cards) => cards.match(/../g) ?? [];
    const held = (row) => split(one("input", row).value);
    const nameOf = (row) => one(".row-name", row).textContent;
    const keyOf = (card) => keys.find((key) => key.dataset.card === card);
    const spoken = (card) => keyOf(card)?.getAttribute("aria-label") ?? card;
    const say = (words) => (one("[data-said]").textContent = words);
    const added = (row) => "added" in row.dataset;
    const taken = split(one("[data-rows]").dataset.taken);
    const used = () => [...taken, ...rows.flatMap(held)];
    const unfilled = () => rows.find((row) => !added(row) && held(row).length < row.dataset.usual);
    let active = unfilled() ?? rows[0];

    const set = (row, cards) => put(one("input", row), cards.join(""));
    const choose = (row) => {
      active = row;
      draw();
      row.scrollIntoView({ block: "nearest" });
    };
    const remove = (row, card) => {
      set(row, held(row).filter((other) => other !== card));
      say(`${spoken(card)} removed from ${nameOf(row)}`);
      choose(row);
    };
    const shown = (row, card) => {
      const button = document.createElement("button");
      button.type = "button";
      button.className = `card suit-${card[1]}`;
      button.innerHTML = keyOf(card)?.innerHTML ?? "";
      button.setAttribute("aria-label", `Remove the ${spoken(card)} from ${nameOf(row)}`);
      button.addEventListener("click", () => {
        remove(row, card);
        one(".row-name", row).focus();
      });
      return button;
    };
    const gap = () => Object.assign(document.createElement("span"), { className: "card gap" });

    function draw() {
      for (const row of rows) {
        const cards = held(row);
        const missing = row.dataset.usual - cards.length;
        const gaps = Array.from({ length: Math.max(missing, 0) }, gap);
        row.hidden = added(row) && row !== active && !cards.length;
        row.classList.toggle("active", row === active);
        one(".row-name", row).setAttribute("aria-pressed", row === active);
        one(".cards", row).replaceChildren(...cards.map((card) => shown(row, card)), ...gaps);
        one(".surplus", row).textContent = missing < 0 ? `${cards.length} cards` : "";
      }
      for (const seat of all("[data-seat]")) {
        const row = one(`[data-row="${seat.dataset.seat}"]`);
        seat.setAttribute("aria-pressed", row === active);
        seat.classList.toggle("in", held(row).length > 0);
      }
      const gone = used();
      for (const key of keys) key.setAttribute("aria-disabled", gone.includes(key.dataset.card));
      one(".seat-strip")?.classList.toggle("due", held(active).length >= active.dataset.usual);
    }

    onTap("[data-card]", ({ dataset: { card } }) => {
      if (used().includes(card)) return;
      if (held(active).length >= active.dataset.most) {
        const next = one(".seat-strip") ? "Tap a seat number, then its cards." : "";
        one("[data-error]").textContent = `${nameOf(active)} is full. ${next}`;
        return;
      }
      set(active, [...held(active), card]);
      say(`${spoken(card)} to ${nameOf(active)}`);
      // A hand may hold a card too many, so only a row that can take no more passes the turn on.
      choose((held(active).length >= active.dataset.most && unfilled()) || active);
    });
    const turnTo = (row) => {
      one("[data-error]").textContent = "";
      choose(row);
    };
    onTap("[data-seat]", (seat) => turnTo(one(`[data-row="${seat.dataset.seat}"]`)));
    onTap(".row-name", (name) => turnTo(name.closest("[data-row]")));
    onTap("[data-undo]", () => {
      const row = held(active).length ? active : rows.findLast((each) => held(each).length);
      if (row) remove(row, held(row).at(-1));
    });

    // The deck is one stop for the Tab key, and the arrows move within it.
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
    const cells = [...deck.children];
    const rest = (on) => keys.forEach((key) => (key.tabIndex = key === on ? 0 : -1));
    deck.addEventListener("focusin", (event) => rest(event.target));
    deck.addEventListener("keydown", (event) => {
      const move = moves[event.key];
      if (!move) return;
      event.preventDefault();
      const at = cells.indexOf(event.target);
      [cells[at + move], cells[at + 2 * move]].find((cell) => keys.includes(cell))?.focus();
    });
    rest(keys[0]);
    draw();
  };

  const pickers = { "[data-amount]": numberPad, "[data-chips]": chipRack, "[data-deck]": cardPicker };
  for (const [selector, start] of Object.entries(pickers)) all(selector).forEach(start);
}
