// What the browser keeps: progress, backups, and the site's own files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { YARD, codeOf, desktop, newProfile, openTab, until, world } from "./harness.js";

/** From the first control of the settings, backwards past the two buttons. */
const [TO_RESTORE, TO_BACK_UP] = ["Shift+Tab Enter", "Shift+Tab Shift+Tab Enter"];

test("the desktop's backup is restored in the browser, and the browser's on the desktop", async () => {
  const days = 'DailyResults(version: 1, days: {"2026-12-01": (turns: 4, par: 4, on_the_day: true)})';
  mkdirSync(join(world.folder, "laptop/levels"), { recursive: true });
  writeFileSync(join(world.folder, "laptop/levels/안뜰.ron"), YARD);
  writeFileSync(join(world.folder, "laptop/daily.ron"), days);
  const backup = join(world.folder, "laptop.baem");
  desktop(["backup", "-o", backup], "", "laptop");

  const tab = await openTab(undefined, `#${codeOf(YARD.replace("Yard", "Field"))}`);
  await tab.press("Tab Enter Escape");
  await tab.choose("Settings");
  await tab.chooseFileBy(TO_RESTORE, backup);
  assert.equal(await tab.seeStored("levels/안뜰.ron"), YARD);
  await tab.seeStored("daily.ron", "2026-12-01");

  await tab.reload();
  const { path } = await tab.downloadBy(TO_BACK_UP);
  desktop(["restore", path], "", "laptop");
  assert.deepEqual(readdirSync(join(world.folder, "laptop/levels")).sort(), [
    "field.ron",
    "pack.info",
    "안뜰.ron",
  ]);
});

test("two tabs keep each other's changes, even if neither hears of the other", async () => {
  const profile = await newProfile({}, () => (BroadcastChannel.prototype.postMessage = () => {}));
  const [first, second] = [await openTab(profile), await openTab(profile)];
  await second.choose("Settings");
  await first.press("m");
  await first.seeStored("settings.ron", "muted: true");
  await first.page.close();
  await second.press("Right Enter");
  assert.match(await second.seeStored("settings.ron", "English"), /muted: true/);
});

test("a level that one tab adds is in the other's list", async () => {
  const profile = await newProfile();
  const first = await openTab(profile);
  await first.choose("My levels");
  const second = await openTab(profile, `#${codeOf(YARD)}`);
  await second.press("Tab Enter");
  await second.seeStored("levels/yard.ron");
  await first.press("Escape Enter Enter");
  await first.seeTitle("Yard");
});

test("a file from a newer version is not overwritten by a tab that was open before it", async () => {
  const tab = await openTab();
  const newer = "Settings(version: 99, unheard_of: true)";
  await tab.page.evaluate(async (text) => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("files", "readwrite");
    writing
      .objectStore("files")
      .put({ path: "/baem/settings.ron", bytes: new TextEncoder().encode(text), time: 0 });
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, newer);
  await tab.press("m");
  await until("the report", () => tab.isDimmed());
  assert.equal((await tab.stored())["settings.ron"], newer);
});

test("the browser is asked to keep the data after a game, and not during one", async () => {
  const profile = await newProfile({}, () => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const tab = await openTab(profile);
  const wasAsked = () => tab.page.evaluate(() => window.wasAsked);
  // The second card's edges wrap, so its game goes on until it is left.
  await tab.press("Tab Enter Right Enter Right");
  await tab.seeStored("unfinished/classic");
  assert.equal(await wasAsked(), undefined);
  await tab.press("r");
  await until("the request", wasAsked);
});

const refusals = {
  forbidden: () => {
    for (const name of ["indexedDB", "caches", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, refuse] of Object.entries(refusals)) {
  test(`storage that is ${name} is said once and play goes on, with no service worker either`, async () => {
    const tab = await openTab(await newProfile({ serviceWorkers: "block" }, refuse), `#${codeOf(YARD)}`);
    await tab.press("Tab Enter");
    await until("the alert", () => tab.isDimmed());
    await tab.press("Escape m m");
    assert.equal(await tab.isDimmed(), false);
    await tab.press("Shift+Tab Enter");
    await tab.seeTitle("Yard");
  });
}

test("a new version waits until no tab of the old one is open, and then comes whole", async () => {
  const version = (tab) => tab.page.getAttribute("script[type=module]", "src");
  const cacheNames = (tab) => tab.page.evaluate(() => caches.keys());
  const profile = await newProfile();
  const old = await openTab(profile);
  await old.choose("Scores");
  await old.waitUntilOffline();
  const [oldVersion, [oldCache]] = [await version(old), await cacheNames(old)];
  assert.match(oldCache, /^baem:\/some\/folder\/:/);

  const [built, next] = [join(world.folder, "built"), join(world.folder, "next")];
  const app = join("dist/web", oldVersion, "..");
  for (const name of ["baem", "worker", "judge"]) {
    cpSync(join(app, `${name}.wasm`), join(built, `${name}_bg.wasm`));
    cpSync(join(app, `${name}.js`), join(built, `${name}.js`));
  }
  writeFileSync(join(built, "baem.js"), `${readFileSync(join(app, "baem.js"))}\n// The next version.\n`);
  writeFileSync(join(built, "licences.txt"), "");
  execFileSync(process.execPath, ["scripts/site/assemble.js", built, next]);
  world.site.folder = next;

  const second = await openTab(profile);
  await second.choose("Scores");
  await until("the new version's files", () =>
    second.page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)),
  );
  await second.reload();
  assert.equal(await version(second), oldVersion);
  await old.page.goto(`${world.site.url}#daily-2027-01-05`);
  await old.seeTitle("Daily puzzle 2027-01-05");

  await old.page.close();
  world.site.folder = world.folder;
  await second.page.reload();
  await until("the new version", async () => (await version(second).catch(() => oldVersion)) !== oldVersion);
  await second.seeState("playing");
  await second.seeTitle("Scores");
  assert.ok(!(await cacheNames(second)).includes(oldCache));
});
