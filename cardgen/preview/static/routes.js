// What follows "#" in the address: a view, and for the editor an entry.

export function route() {
  const [view, ...rest] = location.hash.slice(1).split("/");
  return { view, handle: view === "write" ? decodeURIComponent(rest.join("/")) : "" };
}

export const addressOf = (handle) => `#write/${encodeURIComponent(handle)}`;
