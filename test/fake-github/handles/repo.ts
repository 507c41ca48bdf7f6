import type { FakeItem, FakeRepo, ItemSeed } from "../api/world.ts";
import { createLabel, deleteLabel, findLabel, labelsOf, renameLabel } from "../world/labels.ts";
import { catchUp } from "../world/pull-life.ts";
import type { Item, Repo } from "../world/records.ts";
import { createCommit } from "../world/commits.ts";
import { addCheck, branchHistory } from "../world/standing.ts";
import { DEFAULT_BRANCH, type World } from "../world/world.ts";
import { ItemHandle } from "./item.ts";
import { resolveRef } from "./references.ts";
import { grow, plant } from "./seeding.ts";

const SEED_AGE_DAYS = 30;

/** One handle for each record, so that tests can compare them by identity. */
function onePerRecord<Of extends object, Handle>(create: (record: Of) => Handle): (record: Of) => Handle {
  const handles = new WeakMap<Of, Handle>();
  return (record) => {
    if (!handles.has(record)) handles.set(record, create(record));
    return handles.get(record)!;
  };
}

export const repoHandle = onePerRecord(createHandle);

const itemHandle = onePerRecord((item: Item): FakeItem => new ItemHandle(item, { item: itemHandle, repo: repoHandle }));

export function seedItems(world: World, seeds: readonly ItemSeed[], defaultRepo: string): FakeItem[] {
  const planted = seeds.map((seed) => {
    const name = seed.repo ?? defaultRepo;
    return { seed, item: plant(world.findRepo(name) ?? world.createRepo(name), seed, SEED_AGE_DAYS) };
  });
  for (const { item, seed } of planted) grow(item, seed);
  return planted.map(({ item }) => itemHandle(item));
}

function createHandle(repo: Repo): FakeRepo {
  const add = (seed: ItemSeed, daysAgo: number) => {
    const item = plant(repo, seed, daysAgo);
    grow(item, seed);
    return itemHandle(item);
  };
  const existingLabel = (name: string) => {
    const label = findLabel(repo, name);
    if (!label) throw new Error(`${repo.fullName} has no label "${name}"`);
    return label;
  };
  return {
    get fullName() {
      return repo.fullName;
    },
    seedIssue: (seed = {}) => add(seed, SEED_AGE_DAYS),
    seedPull: (seed) => add({ ...seed, kind: "pr" }, SEED_AGE_DAYS),
    openIssue: (seed = {}) => add(seed, 0),
    openPull: (seed) => add({ ...seed, kind: "pr" }, 0),
    item: (number) => itemHandle(resolveRef(repo, number)),
    items: () => [...repo.items.values()].sort((a, b) => a.number - b.number).map(itemHandle),
    labelled: (name) => [...(findLabel(repo, name)?.items ?? [])].map((item) => item.number).sort((a, b) => a - b),
    labels: () => labelsOf(repo).map(({ name, color, description }) => ({ name, color, description })),
    createLabel: (name, details) => void createLabel(repo, name, details),
    renameLabel: (name, newName) => renameLabel(existingLabel(name), newName),
    deleteLabel: (name) => deleteLabel(existingLabel(name)),
    archiveLabel(name) {
      existingLabel(name).archivedAt = repo.world.clock.now();
    },
    setFile(path, content) {
      if (content === null) repo.files.delete(path);
      else repo.files.set(path, Buffer.from(content));
    },
    setRole(login, role, { team = false } = {}) {
      if (team) repo.teamMembers.add(repo.world.account(login));
      if (role === null) repo.roles.delete(repo.world.account(login));
      else repo.roles.set(repo.world.account(login), role);
    },
    configure: (options) => void Object.assign(repo, options),
    tieToGit(bareDir) {
      repo.gitDir = bareDir;
    },
    catchUp: () => catchUp(repo),
    setCheck: (name, conclusion, { branch = DEFAULT_BRANCH, ...details } = {}) =>
      addCheck(branchHistory(repo, branch).at(-1)!, name, conclusion, details),
    push: () => void branchHistory(repo, DEFAULT_BRANCH).push(createCommit(repo)),
    rename: (fullName) => repo.world.renameRepo(repo, fullName),
  };
}
