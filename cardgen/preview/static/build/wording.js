// Where the week stands, in words. A job is [its name in build.js, the text of its button].
import { counted } from "../dom.js";

const DAY_MS = 86_400_000;
const ACTUAL_SIZE = "at 100% (actual size)";

// Such as "today", "Tuesday" or "3 March 2027".
function dayOf(seconds) {
  const date = new Date(seconds * 1000);
  const midnight = (time) => new Date(time).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(Date.now()) - midnight(date)) / DAY_MS);
  const parts = daysAgo < 7 ? { weekday: "long" } : { dateStyle: "long" };
  return ["today", "yesterday"][daysAgo] ?? date.toLocaleDateString("en-GB", parts);
}

function whenBuilt({ builtAt }) {
  const day = dayOf(builtAt);
  return ["today", "yesterday"].includes(day) ? day : `on ${day}`;
}

function dueNames({ dueCount, dueTitles }) {
  const rest = dueCount - dueTitles.length;
  const titles = dueTitles.map((title) => `“${title}”`);
  return new Intl.ListFormat("en-GB").format([...titles, ...(rest ? [`${rest} more`] : [])]);
}

function paper({ recordedAt, dueCount, isFromAnEarlierRelease }) {
  if (!recordedAt) return "Nothing is recorded as printed yet.";
  const since = `On paper since ${dayOf(recordedAt)}.`;
  if (isFromAnEarlierRelease) return `${since} It is not known which pieces differ.`;
  if (!dueCount) return `${since} The paper matches the game.`;
  return `${since} ${counted(dueCount, "piece differs", "pieces differ")}.`;
}

const buildAgain = ({ isReprint }, text) => [isReprint ? "reprint" : "build", text];
const printing = ({ isReprint }) =>
  isReprint
    ? `Print the reprint ${ACTUAL_SIZE}, and do what its slip says.`
    : `Print the files ${ACTUAL_SIZE}, and fill the envelopes.`;
const recordEarlier = ({ build }) =>
  build ? [["record", `I printed the earlier ${build.isReprint ? "reprint" : "build"}`]] : [];

// The first job of each step is highlighted, unless there is nothing to do.
const STEPS = {
  errors: () => ({
    summary: "The game has errors.",
    advice: "Fix the errors that are listed at the bottom of this window. Then you can build.",
  }),
  newer_record: () => ({
    summary: "A newer cardgen recorded what is on paper.",
    advice: "This version cannot read that record. Install the newest cardgen to go on.",
  }),
  damaged_record: () => ({
    summary: "The record of what is on paper cannot be read.",
    advice:
      "If you have a backup of printed.json, put it back in the game’s folder. Otherwise start a new record. The damaged one is kept.",
    jobs: [["setAside", "Start a new record"]],
  }),
  build: (week) => ({
    summary: week.build
      ? `${week.build.isCurrent ? "Some built files are gone" : "The game has changed since it was built"}. ${paper(week)}`
      : paper(week),
    advice: "Build the sheets, cards, notes, the binder and a file for each player.",
    jobs: [
      ["build", "Build everything"],
      ...(week.build ? recordEarlier(week) : [["asItStands", "It is all on paper already"]]),
    ],
  }),
  print: (week) => ({
    summary: week.recordedAt
      ? `${paper(week)} The reprint is ready.`
      : `Ready to print. It was built ${whenBuilt(week.build)}.`,
    advice: `${printing(week.build)} Then come back here to record that.`,
    jobs: [
      ["download", week.build.isReprint ? "Download the reprint" : "Download everything to print"],
      ["record", "Record as printed"],
    ],
  }),
  record: (week) =>
    week.build.isCurrent
      ? {
          summary: week.recordedAt
            ? `${paper(week)} You have downloaded the reprint.`
            : "You have downloaded everything. It is not recorded as printed yet.",
          advice: `${printing(week.build)} Then record that, so that after an edit you need only print what changed.`,
          jobs: [
            ["record", "Record as printed"],
            ...(week.build.files.length ? [] : [buildAgain(week.build, "Build it again")]),
          ],
        }
      : {
          summary: `The game has changed since you downloaded ${week.build.isReprint ? "the reprint" : "it"}.`,
          advice:
            "If you printed that download, record it now. Whatever differs from it will then be offered as a reprint.",
          jobs: [["record", "Record as printed"], buildAgain(week.build, "I did not print it")],
        },
  reprint: (week) => ({
    summary: paper(week),
    advice: week.isFromAnEarlierRelease
      ? "An earlier cardgen made the record, and did not note what is on each page. So all that it printed counts as changed, unless you know that the paper matches the game."
      : `${dueNames(week)} ${week.dueCount > 1 ? "differ" : "differs"} from the paper. The reprint has only what is needed, and a slip that says what to do with each envelope.`,
    jobs: [
      ["reprint", "Print what changed"],
      ...(week.isFromAnEarlierRelease ? [["asItStands", "The paper matches the game"]] : []),
      ...recordEarlier(week),
    ],
  }),
  update: (week) => ({
    summary: paper(week),
    advice: `The binder and the players’ files ${week.full?.isCurrent === false ? "are older than the game" : "are not in the output folder"}. Building them again changes nothing in the envelopes.`,
    jobs: [["build", "Update the binder and players’ files"], ...recordEarlier(week)],
  }),
  send: (week) => ({
    summary: paper(week),
    advice:
      "The binder and the players’ files are up to date. Print the binder if you keep it on paper, and send players their new files. There is nothing more to record.",
    jobs: [["download", "Download the binder and players’ files"]],
  }),
  nothing: (week) => ({
    summary: paper(week),
    advice: "The binder and the players’ files are up to date too. There is nothing to do.",
    jobs: recordEarlier(week),
  }),
};

export const stepOf = (week) => ({ jobs: [], ...STEPS[week.step](week) });

export function aboutWholeSet({ full, dueCount }) {
  const built = full?.files.length
    ? `It was built ${whenBuilt(full)}, from the game as it is.`
    : "";
  const due = dueCount ? "You need it only if you want to fill every envelope afresh." : "";
  return `${built} ${due}`.trim();
}

// What to ask before recording a build that has doubts.
export function questionAbout(build, week) {
  const isAgain = build.doubts.includes("replaces_record");
  const reasons = {
    replaces_record: `This records that every envelope was filled afresh from the whole set.${
      week.dueCount
        ? ` If that is not so, these will never be offered as a reprint: ${dueNames(week)}.`
        : ""
    }`,
    not_downloaded: "Not all of its files have been downloaded here.",
    out_of_date: `It was built ${whenBuilt(build)}, and the game has changed since. Those changes will be offered as a reprint.`,
  };
  const what = build.isReprint ? "this reprint, and follow its slip" : "this whole build";
  return {
    title: isAgain ? "Did you really print everything again?" : `Did you print ${what}?`,
    texts: build.doubts.map((doubt) => reasons[doubt]),
    no: "No, go back",
    yes: isAgain ? "Yes, I printed everything again" : "Yes, I printed it",
  };
}

export const AS_IT_STANDS = {
  title: "Does the paper match the game as it is now?",
  no: "No, go back",
  texts: [
    "Say yes only if every envelope is filled, and you have changed no piece since you printed it. Any such change would never be offered as a reprint.",
  ],
  yes: "Yes, the paper matches",
};
