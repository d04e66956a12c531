// Links, the browser's history, and reloading.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { YARD, codeOf, desktop, newProfile, openTab, until, world } from "./harness.js";

test("a level is made and shared in one profile, and opened, won and kept in another, also offline", async () => {
  const author = await openTab();
  await author.makeLevel();
  await author.typeInPane(`// Mine.\n${YARD}`);
  await author.seeTitle("* Yard");
  await author.press("Escape F2");
  await author.page.keyboard.insertText("안뜰");
  await author.press("Enter Control+s Control+c");
  assert.match(await author.seeStored("levels/", "안뜰"), /^\/\/ Mine\./);
  const link = await until("a link", () => author.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${world.site.url}#baem2-`), link);
  await author.page.close();

  const profile = await newProfile();
  const friend = await openTab(profile, new URL(link).hash);
  await friend.seeTitle("안뜰 · Shared with you");
  await friend.press("Enter Right");
  await friend.seeStored("records/own-");
  await friend.press("l");
  await friend.seeStored("levels/", "안뜰");

  await friend.waitUntilOffline();
  world.site.folder = world.folder;
  await profile.setOffline(true);
  await friend.reload();
  await friend.seeTitle("안뜰");
  await friend.page.goto(`${world.site.url}#daily-2027-01-05`);
  await friend.seeTitle("Daily puzzle 2027-01-05");
  await friend.page.close();

  const later = await openTab(profile);
  await later.choose("My levels");
  await later.press("Enter");
  await later.seeTitle("안뜰");
});

test("a pack from a desktop is added once, updated by a later link, and put back after a reload", async () => {
  const folder = join(world.folder, "pair");
  mkdirSync(folder);
  const linkWith = (row) => {
    writeFileSync(join(folder, "a.ron"), YARD);
    writeFileSync(join(folder, "b.ron"), YARD.replace("Yard", "Field").replace(".#.....", row));
    return `#${desktop(["convert", folder, "--to", "code"]).trim().split("#").at(-1)}`;
  };
  const levels = async (tab) =>
    Object.keys(await tab.stored()).filter((name) => /^levels\/[^.]*\.ron$/.test(name));
  const first = linkWith("##.....");
  const tab = await openTab(undefined, first);
  await tab.press("Down Enter");
  await tab.seeStored("levels/pair/2-field.ron", '"##....."');
  await tab.reload();
  await tab.press("Down Enter");
  await tab.seeTitle("My levels");

  await tab.page.goto(world.site.url + linkWith("###...."));
  await tab.seeTitle("pair · Shared with you");
  await tab.press("Enter");
  await tab.seeStored("levels/pair/2-field.ron", '"###...."');
  await tab.reload();
  await tab.press("Tab Tab Enter");
  await tab.seeStored("levels/pair/2-field.ron", '"##....."');
  assert.deepEqual(await levels(tab), ["levels/pair/1-yard.ron", "levels/pair/2-field.ron"]);
});

test("a second link and Back leave the editor's work as it was, and a reload offers it again", async () => {
  const tab = await openTab();
  await tab.makeLevel();
  await tab.typeInPane(YARD);
  await tab.seeTitle("* Yard");
  await tab.page.goto(`${world.site.url}#${codeOf(YARD.replace("Yard", "Other"))}`);
  await tab.seeTitle("Other · Shared with you");
  await tab.page.goBack();
  await tab.seeTitle("* Yard");
  assert.equal(tab.page.url(), world.site.url);

  await tab.page.goBack();
  await until("the question about unsaved work", () => tab.isDimmed());
  await tab.page.focus("#game");
  await tab.press("Escape");
  await tab.seeStored("drafts/", "Yard");
  await tab.typeInPane("Level(half a thought");
  await tab.reload();
  await tab.press("Enter");
  await tab.seeTitle("* Yard");
  await tab.seeInPane("half a thought");
  await tab.page.click("#pane-revert");
  await tab.seeInPane(YARD);
});

test("Back goes back one screen at a time, also after a reload in the middle of a game", async () => {
  const tab = await openTab();
  await tab.press("Tab Enter Enter Right");
  await tab.seeStored("unfinished/classic");
  await tab.reload();
  await tab.seeTitle("Classic snake");
  await tab.page.goBack();
  await tab.seeTitle("New game");
  await tab.page.goBack();
  await tab.seeTitle("baem");
  await tab.seeStored("records/classic");
});

test("a typed input outlasts a second link and a reload", async () => {
  const [typed, link] = ["4\n1\n1 3\n1\n2 D\n", `#${codeOf("6\n0\n1\n3 D\n")}`];
  const tab = await openTab(undefined, link);
  await tab.press("Enter");
  await tab.typeInPane(typed);
  await tab.seeTitle("Typed input");
  await tab.page.goto(`${world.site.url}#${codeOf(YARD)}`);
  await tab.seeTitle("Yard · Shared with you");
  await tab.reload();
  await tab.page.goBack();
  await tab.seeTitle("Typed input");
  await tab.seeInPane(typed);
});

test("a damaged link says so, at the start and later", async () => {
  const tab = await openTab(undefined, `#${codeOf(YARD).slice(0, -9)}`);
  await until("an alert", () => tab.isDimmed());
  await tab.press("Escape");
  assert.equal(await tab.isDimmed(), false);
  await tab.page.goto(`${world.site.url}#daily-2027-02-30`);
  await until("a second alert", () => tab.isDimmed());
  await tab.seeTitle("baem");
});

test("a name that looks like HTML stays text in the title, the pane and the errors", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const tab = await openTab(undefined, `#${codeOf(YARD.replace("Yard", name))}`);
  await tab.seeTitle(`${name} · Shared with you`);
  await tab.press("Tab Tab Enter F4");
  await tab.seeInPane(name);
  assert.equal(await tab.page.locator("img").count(), 0);

  // The errors of a judge input quote the line that they are about.
  await tab.page.goto(`${world.site.url}#${codeOf("6\n0\n1\n3 D\n")}`);
  await until("the input", async () => (await tab.page.title()).includes("Shared with you"));
  await tab.page.focus("#game");
  await tab.press("Enter");
  await tab.seeInPane("3 D");
  await tab.typeInPane(`6\n0\n1\n3 ${name}\n`);
  await until("the error", async () => (await tab.page.textContent("#pane-problems")).includes("<img src=x"));
  assert.equal(await tab.page.locator("img").count(), 0);
});

test("a phone gets the share sheet", async () => {
  const phone = await newProfile({ hasTouch: true, isMobile: true }, () => {
    navigator.share = async (shared) => (window.shared = shared);
  });
  const tab = await openTab(phone, `#${codeOf(YARD)}`);
  await tab.press("Enter Control+c");
  const shared = await until("the share sheet", () => tab.page.evaluate(() => window.shared));
  assert.deepEqual(shared, { url: `${world.site.url}#${codeOf(YARD)}` });
});
