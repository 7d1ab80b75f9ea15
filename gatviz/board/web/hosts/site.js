// A published site, or one deck in one file, as `decks/site.py` writes it.
// The address's fragment names the page: #explore, #lesson=story, #lecture=15-minutes&play=1.

import { applyTheme } from "../colour.js";
import { fillScreen, leaveFullScreen } from "../deck/projector.js";
import { find, patch, tag } from "../dom.js";
import { mount } from "../mount.js";
import { mountView } from "../views.js";
import { pageHost, themeOf } from "./page.js";
import styles from "./site.css";

/**
 * @typedef {{title: string, update?: Update, contents?: unknown}} SitePage
 * @typedef {{pages: Record<string, SitePage | {file: string}>, navigation: Link[], app: string | null}} Site
 */

const storage = { tab: () => sessionStorage, lasting: () => localStorage, reloaded: false };

/** @param {Destination} link */
const fragmentOf = ({ page, query }) => String(new URLSearchParams(query)) || page;

/** @param {Site} site */
export const showSite = (site) => void new SiteHost(site);

class SiteHost {
  /** @type {Host["open"]} */ #open = new Map();
  /** @type {Scene | undefined} on its way to the explorer */ #taken;
  #showing = new AbortController();
  #prefersDark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {Site} site */
  constructor(site) {
    this.site = site;
    this.pages = new Map(Object.entries(site.pages));
    const root = document.body.appendChild(document.createElement("div"));
    patch(root, tag("style", styles), tag("header"), tag("main"));
    this.header = find(root, "header");
    this.main = find(root, "main");
    const takeTheme = () => applyTheme(document.documentElement, this.theme());
    takeTheme();
    this.#prefersDark.addEventListener("change", takeTheme);
    addEventListener("hashchange", () => this.#show());
    this.#show();
  }

  theme = () => themeOf(this.#prefersDark.matches);

  /** @param {Destination} link */
  href = (link) => {
    if (this.pages.has(fragmentOf(link))) return `#${fragmentOf(link)}`;
    const query = String(new URLSearchParams(link.query));
    return `${this.site.app}${link.page === "explore" ? "" : link.page}${query && `?${query}`}`;
  };

  /** The live app gets a tab of its own, since it may refuse a frame. @param {Destination} link @param {Scene} [scene] */
  go = (link, scene) => {
    if (!this.pages.has(fragmentOf(link))) return void open(this.href(link), "_blank", "noopener");
    this.#taken = scene && this.explores(scene) ? scene : undefined;
    location.hash = this.href(link);
  };

  /** @param {Scene} scene */
  explores = ({ page, settings }) =>
    this.pages.has("explore") && page === "explore" && settings.mode !== "random";

  async #show() {
    const [named, ...options] = location.hash.slice(1).split("&");
    const fragment = this.pages.has(named) ? named : [...this.pages.keys()][0];
    const [scene, { signal }] = [this.#taken, this.#turnPage()];
    const lost = named && fragment !== named && this.pages.size > 1;
    this.#drawHeader(fragment, lost ? "There is no page at that address." : "");
    const page = await this.#load(fragment);
    if (signal.aborted) return;
    if (!page) return this.#drawHeader(fragment, "This page did not arrive. Reload to try again.");

    document.title = page.title;
    patch(this.main, tag("h1", { tabindex: -1 }, page.title));
    const element = this.main.appendChild(document.createElement("div"));
    if (page.update) {
      const update = scene ? withScene(page.update, scene) : { ...page.update };
      if (update.deck && options.includes("play=1"))
        update.deck = { ...update.deck, projected: true };
      signal.addEventListener("abort", mount(element, this.#boardHost(element, update)));
    } else {
      const { theme, go, href } = this;
      const draw = mountView(element, "contents", { storage, theme, go, href, send() {} }, signal);
      this.#prefersDark.addEventListener("change", () => draw(page.contents), { signal });
      draw(page.contents);
    }
    signal.addEventListener("abort", () => element.remove());
    // A frame that takes the focus unasked would scroll the page around it.
    if (document.hasFocus()) find(this.main, "h1").focus({ preventScroll: true });
  }

  #turnPage() {
    this.#showing.abort();
    this.#taken = undefined;
    scrollTo(0, 0);
    return (this.#showing = new AbortController());
  }

  /** @param {string} fragment @returns {Promise<SitePage | undefined>} */
  async #load(fragment) {
    const listed = this.pages.get(fragment);
    if (!listed || !("file" in listed)) return listed;
    /** @type {HTMLScriptElement & {page?: SitePage}} */
    const script = document.createElement("script");
    script.src = listed.file;
    await new Promise((arrived) => {
      script.onload = script.onerror = arrived;
      document.head.append(script);
    });
    script.remove();
    if (script.page) this.pages.set(fragment, script.page);
    return script.page;
  }

  /** @param {HTMLElement} element @param {Update} update @returns {Host} */
  #boardHost(element, update) {
    return {
      ...pageHost(element, update),
      open: this.#open,
      storage,
      keys: document,
      embedded: false,
      go: this.go,
      explores: this.explores,
      onPresent: (presenting) => {
        this.header.hidden = presenting;
        if (presenting) fillScreen();
        else leaveFullScreen();
      },
    };
  }

  /** @param {string} current the page's fragment @param {string} warning */
  #drawHeader(current, warning) {
    const { navigation, app } = this.site;
    const links = navigation.map((link) => {
      const here = fragmentOf(link) === current && "page";
      return tag("a", { href: this.href(link), "aria-current": here }, link.label);
    });
    const live = app && tag("a.live", { href: app, target: "_blank" }, "Live app");
    patch(
      this.header,
      links.length > 0 && tag("nav", { "aria-label": "Pages" }, links, live),
      warning && tag("p", { role: "alert" }, warning),
    );
  }
}

/**
 * The explorer's update, as from a link that holds this scene: it is one step to undo.
 * Settings that typed numbers do not follow stay the explorer's, for which it has Python's words.
 * @param {Update} update @param {Scene} scene @returns {Update}
 */
function withScene(update, { drawing, selected, settings, view }) {
  const start = /** @type {Scene} */ (update.status.scene);
  const { mode, scaled, self_loops, causal } = settings;
  const scene = {
    ...start,
    selected,
    drawing: { ...drawing, parameters: start.drawing.parameters },
    settings: { ...start.settings, mode, scaled, self_loops, causal },
    view: { ...view, head: 0, score_open: false },
  };
  return { ...update, status: { ...update.status, scene, session: `${Math.random()}`, epoch: 1 } };
}
