// A list that is copied from a word processor arrives with odd marks and tabs for its bullets.
import { $, replaceText } from "../dom.js";

// Word's own bullets are letters of its symbol fonts. Those of a list within a list differ.
const OUTER = /^[ \t]*[•·●\uf0b7\uf0d8\uf0fc\uf076-][ \u00a0]*(?:\t|[ \u00a0]{2})[ \u00a0\t]*/gmu;
const INNER = /^[ \t]*[o◦○▪§\uf0a7](?:\t|[ \u00a0]{3})[ \u00a0\t]*/gmu;
const NUMBERED = /^[ \t]*(\d+[.)])(?:\t|[ \u00a0]{2})[ \u00a0\t]*/gmu;

const withPlainBullets = (text) =>
  text.replaceAll(OUTER, "• ").replaceAll(INNER, "  • ").replaceAll(NUMBERED, "$1 ");

// A box hears of several lines in the event "pasted-lines". A list makes its rows from them.
$("#form").addEventListener("paste", (event) => {
  const box = event.target;
  const given = event.clipboardData.getData("text/plain").replaceAll(/\r\n?/g, "\n");
  const text = withPlainBullets(given).trimEnd();
  const isList = text.includes("\n") && box.matches("textarea, .adder input");
  if (!isList && !(box.matches("textarea") && text !== given.trimEnd())) return;
  event.preventDefault();
  if (box.matches("textarea")) replaceText(box, box.selectionStart, box.selectionEnd, text);
  box.dispatchEvent(new CustomEvent("pasted-lines", { detail: text, bubbles: true }));
});
