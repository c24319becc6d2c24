// The three-way merge of characters, by the same rules as rules/internal/merge, whose package comment explains them.
// As there, ours is the GM's and theirs is the player's, and ours stays in a conflict until someone chooses.

/** @param {string | Tree | undefined} a @param {string | Tree | undefined} b @returns {boolean} */
function isSame(a, b) {
  if (!(a instanceof Map && b instanceof Map)) return a === b;
  return a.size === b.size && [...a].every(([key, value]) => isSame(value, b.get(key)));
}

/** @param {Tree} a @param {Tree} b */
const differing = (a, b) => [...new Set([...a.keys(), ...b.keys()])].filter(key => a.get(key) !== b.get(key)).length;

// matchThings gives things that have no key those of their namesakes among known: first the equal ones, and then, if
// loosely, the pairs with the fewest differences. It returns those of known that are left.
/** @param {Keyed[]} things @param {Keyed[]} known @param {boolean} loosely */
function matchThings(things, known, loosely) {
  let left = known;
  for (let most = 0, more = true; more; most++) {
    more = false;
    for (const one of things.filter(({ key }) => !key)) {
      const namesakes = left.filter(({ thing }) => thing.get("name") === one.thing.get("name"));
      const match = namesakes.find(({ thing }) => differing(thing, one.thing) <= most);
      if (match) [one.key, left] = [match.key, left.filter(other => other !== match)];
      else if (loosely && namesakes.length) more = true;
    }
  }
  return left;
}

// aligned gives the same thing the same key in each version. What both have added is one thing only if it is just the same.
/** @param {Tree} base @param {Tree} theirs @param {Tree} ours @returns {Tree[]} */
function aligned(base, theirs, ours) {
  const versions = [base, theirs, ours].map(version => new Map(version));
  for (const { Key } of made.Parts.filter(part => part.List)) {
    const lists = versions.map(version => [.../** @type {Tree} */ (version.get(Key) || new Map()).values()]
      .map(thing => ({ key: "", thing: /** @type {Tree} */ (thing) })));
    const [was, sent, ourThings] = lists;
    let keys = 0;
    /** @param {Keyed[]} things */
    const keyRest = things => things.filter(one => !one.key).map(one => Object.assign(one, { key: String(++keys) }));
    keyRest(was);
    matchThings(sent, was, true);
    const added = keyRest(sent);
    matchThings(ourThings, was, true);
    matchThings(ourThings, added, false);
    keyRest(ourThings);
    versions.forEach((version, i) => version.set(Key, new Map(lists[i].map(({ key, thing }) => [key, thing]))));
  }
  return versions;
}

/** @param {string[]} path */
const partAt = path => /** @type {Part} */ (made.Parts.find(part => part.Key === path[0]));

/** @param {string[]} path @param {Tree} base @param {Tree} theirs @param {Tree} ours @returns {Change[]} their changes, which ours lacks */
function changesIn(path, base, theirs, ours) {
  /** @type {Change[]} */
  const changes = [];
  let follows = base.size ? "" : null; // what is added to nothing goes last
  for (const key of new Set([...theirs.keys(), ...base.keys()])) {
    const at = [...path, key], [b, t, o] = [base, theirs, ours].map(version => version.get(key)), part = partAt(at);
    const isList = part.List && !path.length;
    const allHaveIt = b instanceof Map && t instanceof Map && o instanceof Map;
    if (allHaveIt && (isList || [t, o].every(thing => thing.get("name") === b.get("name")))) {
      changes.push(...changesIn(at, b, t, o));
    } else if (!isSame(t, b) && !isSame(t, o) && !(part.Fixed && path.length === 1)) {
      changes.push({ path: at, theirs: t, follows, conflict: !isSame(o, b) });
    }
    follows = key;
  }
  if (path.length === 1 && partAt(path).Ordered) {
    const [b, t, o] = [base, theirs, ours].map(list => [...list.keys()].filter(key => base.has(key) && theirs.has(key) && ours.has(key)));
    if (String(t) !== String(b) && String(t) !== String(o)) {
      changes.unshift({ path, order: t, follows: null, conflict: String(o) !== String(b) });
    }
  }
  return changes;
}

/** @param {Tree} tree @param {Change} change @param {string[]} path from tree to the change @returns {Tree} a copy, with the change made */
function withChange(tree, change, path = change.path) {
  const [key, ...rest] = path, entries = [...tree], order = [...change.order || []];
  if (!path.length) {
    // The keys that are in a new order change places, and the rest stay put.
    const moving = new Set(order);
    const keys = entries.map(([old]) => (moving.has(old) ? String(order.shift()) : old));
    return new Map(keys.map(one => [one, /** @type {Tree} */ (tree.get(one))]));
  }
  const value = rest.length || change.order ? withChange(/** @type {Tree} */ (tree.get(key)), change, rest) : change.theirs;
  if (value === undefined) return new Map(entries.filter(([other]) => other !== key));
  if (tree.has(key)) return new Map(tree).set(key, value);
  const after = entries.findIndex(([other]) => other === change.follows);
  entries.splice(change.follows === "" ? 0 : after < 0 ? entries.length : after + 1, 0, [key, value]);
  return new Map(entries);
}

/** @param {Tree} tree @param {Change[]} changes */
const withChanges = (tree, changes) => changes.reduce((result, change) => withChange(result, change), tree);

// merge returns ours with their changes, whether there were any, and the conflicts. With force, theirs wins those.
/** @param {Tree} base @param {Tree} theirs @param {Tree} ours @param {boolean} [force] */
function merge(base, theirs, ours, force) {
  const [b, t, o] = aligned(base, theirs, ours), changes = changesIn([], b, t, o);
  const taken = changes.filter(change => force || !change.conflict);
  return { merged: withChanges(o, taken), changed: taken.length > 0, conflicts: changes.filter(change => change.conflict) };
}

// withShared returns base with those of their changes that ours has too.
/** @param {Tree} base @param {Tree} theirs @param {Tree} ours */
function withShared(base, theirs, ours) {
  const [b, t, o] = aligned(base, theirs, ours), lacking = changesIn([], b, t, o);
  /** @param {Change} change @param {Change} whole */
  const isPartOf = (change, whole) => !change.order === !whole.order && whole.path.every((key, i) => change.path[i] === key);
  return withChanges(b, changesIn([], b, t, b).filter(change => !lacking.some(whole => isPartOf(change, whole))));
}
