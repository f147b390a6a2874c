// The files of a build, to download one at a time or together.
import { counted, element, reconcile, setText } from "../dom.js";
import { download } from "../server.js";

// Each offer is {title, about, files, name}. `name` ends the name of the download.
export function offersOf(files) {
  const sent = files.filter((file) => file.is_for_player);
  const printed = files.filter((file) => !file.is_for_player);
  const offers = printed.map((file) => {
    const sides = file.flip ? `two-sided, flip on the ${file.flip} edge` : "one-sided";
    const about = [counted(file.pages, "page"), file.paper, sides].join(" · ");
    return { title: file.path, about, files: [file] };
  });
  const about = `${counted(sent.length, "file")}, one to send to each player`;
  return sent.length
    ? [...offers, { title: "players/", about, files: sent, name: "players" }]
    : offers;
}

// With a `name` they come as one ZIP file. Otherwise `files` has just one PDF.
export function downloadFiles(button, week, build, { files, name }) {
  const paths = files.map((file) => file.path);
  const ending = name ? `${name}.zip` : paths[0].split("/").at(-1);
  const saved = [week.fileName, build.isReprint && "reprint", ending].filter(Boolean).join("-");
  return name
    ? download(button, "built.zip", { build: build.id, paths }, saved)
    : download(button, "built.pdf", { build: build.id, path: paths[0] }, saved);
}

export function showOffers(list, offers, downloaded, onDownload) {
  const create = ({ title }) =>
    element(
      "li",
      {},
      element("div", {}, element("strong", {}, title), element("span", { className: "quiet" })),
      element("button", { ariaLabel: `Download ${title}` }, "Download"),
    );
  reconcile(
    list,
    offers,
    (offer) => offer.title,
    create,
    (row, offer) => {
      const isDownloaded = offer.files.every((file) => downloaded.includes(file.path));
      setText(row.firstChild.lastChild, offer.about + (isDownloaded ? " · downloaded" : ""));
      row.lastChild.onclick = () => onDownload(row.lastChild, offer);
    },
  );
}
