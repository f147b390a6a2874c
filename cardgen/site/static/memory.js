// What the phone remembers. None of it leaves the phone.

// Kept per folder, since several games may share a host. A phone that refuses storage remembers
// until it reloads.
const memory = {
  key: `cardgen:${new URL(".", location.href).pathname}`,
  values: new Map(),
  load() {
    try {
      this.values = new Map(JSON.parse(localStorage.getItem(this.key)));
    } catch {}
  },
  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.values]));
    } catch {}
  },
  // Each scan may open a tab of its own, so another tab may have written since.
  get(name) {
    this.load();
    return this.values.get(name) ?? null;
  },
  set(name, value) {
    this.load();
    this.values.set(name, value);
    this.save();
  },
  forgetPlayer() {
    this.values = new Map([["light", this.get("light")]]);
    this.save();
  },
};

// How far each challenge of one scan has got. Phones reload tabs unasked, and the tab's history
// outlives that.
const progress = {
  parts: {},
  // A part's values are plain data. Changing them with `set` keeps them.
  part(name) {
    const values = (this.parts[name] ??= {});
    const set = (changes) => {
      Object.assign(values, changes);
      this.save();
    };
    return { values, set };
  },
  save(url = location.href) {
    // Browsers refuse this when it comes too often.
    try {
      history.replaceState(this.parts, "", url);
    } catch {}
  },
};
