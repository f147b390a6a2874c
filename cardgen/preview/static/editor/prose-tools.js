// The buttons under a box for prose. They act on the box that was last typed in.
import { element, replaceText } from "../dom.js";
import { post } from "../server.js";

function mention(box) {
  const needsSpace = /\S$/.test(box.value.slice(0, box.selectionEnd));
  replaceText(box, box.selectionEnd, box.selectionEnd, needsSpace ? " @" : "@");
}

async function hide(box) {
  const { value, selectionStart: start, selectionEnd: end } = box;
  const [before, selected, after] = [
    value.slice(0, start),
    value.slice(start, end),
    value.slice(end),
  ];
  if (!selected.trim()) return "First select the words to hide.";
  const { answer } = await post("hidden", { before, selected, after });
  if (!answer || box.value !== value) return "Nothing was hidden. Select the words and try again.";
  replaceText(box, 0, value.length, answer);
  const caret = Math.min(answer.length, end + answer.length - value.length);
  box.setSelectionRange(caret, caret);
  return "Only Storytellers see the words between [ST] and [/ST].";
}

export function proseTools(body, isForPlayers) {
  let box;
  const advice = element("span", { className: "quiet", ariaLive: "polite" });
  const button = (text, act) => {
    // The box keeps the focus, and so its selection stays in view.
    const onmousedown = (event) => event.preventDefault();
    const onclick = async () => {
      advice.textContent =
        (await act(box?.isConnected ? box : body.querySelector("textarea"))) ?? "";
    };
    return element("button", { className: "link", onmousedown, onclick }, text);
  };
  body.addEventListener("focusin", ({ target }) => {
    if (target.matches("textarea")) box = target;
  });
  const hiding = isForPlayers ? button("Hide from players", hide) : "";
  return element("div", { className: "prose-tools" }, advice, button("@ Mention", mention), hiding);
}
