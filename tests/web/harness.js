// Uses the built site as a person would: by keys and the mouse, in a real Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launchChromium } from "../../scripts/site/chromium.js";
import { serve } from "../../scripts/site/server.js";

const PATIENCE_MS = 90_000;
const BASE = "/some/folder/";

export const YARD = 'Level(version: 1, name: "Yard", map: ["..>..@.", ".#....."], goal: EatAll)';

/** The server, and a folder for a test's files. */
export const world = {};
let browser;
let profiles = [];
let surprises = [];

before(async () => {
  browser = await launchChromium();
  world.site = await serve("dist/web", { base: BASE });
  world.folder = mkdtempSync(join(tmpdir(), "baem-web-"));
});

// No test may ask another host for anything, or run a script of a level's.
afterEach(async () => {
  await Promise.all(profiles.splice(0).map((profile) => profile.close()));
  world.site.folder = "dist/web";
  assert.deepEqual(surprises.splice(0), []);
});

after(async () => {
  await browser.close();
  world.site.close();
  rmSync(world.folder, { recursive: true });
});

/** Runs the desktop's baem with a home of the test's own. */
export function desktop(words, input, home = "home") {
  const env = { ...process.env, BAEM_HOME: join(world.folder, home), LANGUAGE: "en" };
  return execFileSync(process.env.BAEM_PROGRAM, words, { input, env, encoding: "utf8", stdio: "pipe" });
}

export function codeOf(level) {
  return desktop(["convert", "-", "--to", "code"], level).trim().split("#").at(-1);
}

export async function until(what, look) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(100)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  assert.fail(`never saw ${what}`);
}

/** A browser profile that has never been to the site. `prepare` runs in each page before the site does. */
export async function newProfile(options = {}, prepare = undefined) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const viewport = { width: 840, height: 600 };
  const profile = await browser.newContext({ viewport, permissions, locale: "en-GB", ...options });
  profile.setDefaultTimeout(PATIENCE_MS);
  profile.on("request", (request) => {
    const url = request.url();
    // The sandbox's scripts are in memory too, and have no origin.
    const own = [world.site.url, `blob:${new URL(world.site.url).origin}/`, "blob:null/"];
    if (!own.some((start) => url.startsWith(start))) {
      surprises.push(`a request for ${url}`);
    }
  });
  profile.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") {
      surprises.push(`a dialog: ${dialog.message()}`);
    }
    return dialog.accept();
  });
  if (prepare) {
    await profile.addInitScript(prepare);
  }
  profiles.push(profile);
  return profile;
}

export async function openTab(profile = undefined, fragment = "") {
  const tab = new Tab(await (profile ?? (await newProfile())).newPage());
  await tab.page.goto(world.site.url + fragment);
  await tab.seeState("playing");
  return tab;
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async seeState(state) {
    await this.page.waitForSelector("body:not([data-state=loading])", { state: "attached" });
    const detail = await this.page.textContent("#failure-detail");
    assert.equal(await this.page.getAttribute("body", "data-state"), state, detail);
  }

  async reload() {
    await this.page.reload();
    await this.seeState("playing");
  }

  /** The game takes a few frames to show a change, and to move the focus. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async press(keys) {
    await this.settle();
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
      await this.settle();
    }
  }

  /** Goes from a new player's title screen to one of its entries. */
  async choose(entry) {
    const entries = [
      "Start",
      "Classic",
      "Campaign",
      "Daily",
      "Versus",
      "My levels",
      "Scores",
      "Paste",
      "Settings",
      "Problem",
    ];
    await this.press(`${"Tab ".repeat(entries.indexOf(entry))}Enter`);
  }

  async makeLevel() {
    await this.choose("My levels");
    await this.press("n");
    await this.seeTitle("New level");
  }

  async seeTitle(title) {
    await until(
      `the title ${title}`,
      async () => (await this.page.title()).replace(/ - baem$/, "") === title,
    );
  }

  /** The texts in the database, by their names in baem's folder. */
  stored() {
    return this.page.evaluate(async (name) => {
      const answer = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open(name));
      const rows = await answer(database.transaction("files").objectStore("files").getAll());
      database.close();
      const files = rows.filter((row) => row.bytes);
      return Object.fromEntries(
        files.map((row) => [row.path.slice("/baem/".length), new TextDecoder().decode(row.bytes)]),
      );
    }, `baem:${BASE}:files`);
  }

  seeStored(start, words = "") {
    return until(`a file ${start} with ${words}`, async () => {
      const files = Object.entries(await this.stored());
      return files.find(([name, text]) => name.startsWith(start) && text.includes(words))?.[1];
    });
  }

  /** A dialog or an alert dims the page's corner. */
  async isDimmed() {
    const corner = await this.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    return this.page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return context.getImageData(0, 0, 1, 1).data[0] < 220;
      },
      [...corner],
    );
  }

  async typeInPane(text) {
    if (!(await this.page.isVisible("#pane"))) {
      await this.page.click("#pane-tab");
    }
    await until("the board's text", () => this.page.inputValue("#pane-text"));
    await this.page.fill("#pane-text", text);
  }

  seeInPane(words) {
    return until(`${words} in the pane`, async () =>
      (await this.page.inputValue("#pane-text")).includes(words),
    );
  }

  async downloadBy(keys) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(keys)]);
    const path = join(world.folder, download.suggestedFilename());
    await download.saveAs(path);
    return { path, bytes: readFileSync(path) };
  }

  async chooseFileBy(keys, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(keys)]);
    await chooser.setFiles(file);
  }

  waitUntilOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }
}
