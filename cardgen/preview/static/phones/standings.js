// What the page says for each state that the links can be in.
const TRY_IT = "Scan this code with your phone. It should open the rules. Then build and print.";

export const STANDINGS = {
  text: {
    title: "Links are off, so the codes hold only text",
    advice: "Follow the three steps below to turn them on. Do this before you print.",
    summary: () => "The QR codes hold only text.",
    action: "Turn on phone links",
  },
  good: {
    title: "Links are on",
    advice: `When it was last checked, this address served your present rules. ${TRY_IT}`,
    summary: (address) => `The QR codes open ${address}.`,
    isWorking: true,
  },
  served: {
    title: "Links are on, and this computer is serving the rules",
    advice: `${TRY_IT} Start serving again each time that you start cardgen.`,
    summary: (address) => `The QR codes open ${address}, which this computer is serving.`,
    isWorking: true,
  },
  unchecked: {
    title: "Links are on, but the address has not been checked",
    advice: "Press “Check the address” to see whether it serves your present rules.",
    summary: (address) => `The QR codes open ${address}, which has not been checked.`,
    action: "Check it",
  },
  old: {
    title: "Upload the site again",
    advice:
      "This address does not serve your present rules. Download the site and upload it over the old one, as in steps 1 and 2 below. Then press “Check the address”. The address stays the same, so the codes still work.",
    summary: (address) => `The QR codes open ${address}, which does not serve the present rules.`,
    action: "Upload the site again",
  },
  failed: {
    title: "The address did not serve your rules when it was last checked",
    advice: "Press “Check the address” to see what is wrong.",
    summary: (address) => `The QR codes open ${address}, which failed its last check.`,
    action: "See what is wrong",
  },
  unserved: {
    title: "Links are on, but this computer is not serving that address",
    advice:
      "Press “Start serving” below. If that gives another address, join the network that you used before, or put the new address in the codes.",
    summary: (address) => `The QR codes open ${address}, which this computer is not serving.`,
    action: "Start serving",
  },
  unreachable: {
    title: "Phones cannot reach the address in the codes",
    advice: "It works only on this computer. Follow the steps below to get one for phones.",
    summary: (address) => `The QR codes open ${address}, which phones cannot reach.`,
    action: "Change the address",
  },
  broken: {
    title: "The game has errors",
    advice: "Fix them first. If the error is about the address below, turn links off.",
    summary: () => "The QR codes can link to the rules once the game has no errors.",
  },
};
