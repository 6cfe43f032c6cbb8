// Runs before the page is drawn, so that a dim room never gets a flash of white.
"use strict";
{
  const root = document.documentElement;
  const light = matchMedia("(prefers-color-scheme: light)");
  const chosen = () => {
    try {
      return localStorage.getItem("theme");
    } catch {
      return null;
    }
  };
  const apply = () => (root.dataset.theme = chosen() ?? (light.matches ? "light" : "dark"));
  apply();
  light.addEventListener("change", apply);
  addEventListener("pageshow", apply);
  addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", root.dataset.theme);
  });
}
