// A name changed in a file gives its entry a new id. This finds the new ids and keys from the old.
import { announce, news, state } from "./server.js";

let before;

// Entries that went and came at the same place among their kind. Each is [kind, id].
export function newIds(old, now) {
  const idsOf = (entries) => new Set(entries.map(([, id]) => id));
  const [oldIds, ids] = [idsOf(old), idsOf(now)];
  const byKind = (entries) => Map.groupBy(entries, ([kind]) => kind);
  const kinds = byKind(now);
  const pairs = [...byKind(old)].flatMap(([kind, entries]) =>
    entries.map(([, id], index) => [id, kinds.get(kind)?.[index]?.[1]]),
  );
  return new Map(pairs.filter(([was, is]) => is && !ids.has(was) && !oldIds.has(is)));
}

function newKeys(old, now, ids) {
  const keysOf = ({ pieces }, id) => pieces.filter((one) => one.entry === id).map((one) => one.key);
  return new Map(
    [...ids].flatMap(([was, is]) => {
      const keys = keysOf(now, is);
      return keysOf(old, was).map((key, index) => [key, keys[index]]);
    }),
  );
}

news.addEventListener("catalogue", () => {
  const ids = before ? newIds(before.entries, state.catalogue.entries) : new Map();
  const keys = newKeys(before, state.catalogue, ids);
  before = state.catalogue;
  announce("renamed", { id: (id) => ids.get(id) ?? id, key: (key) => keys.get(key) ?? key });
});
