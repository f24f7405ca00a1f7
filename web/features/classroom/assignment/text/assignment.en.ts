export default {
  title: "Assignment",
  settings: {
    assignment: "The assignment's id, under which each student's work is kept",
    heading: "Title",
    instructions: "Instructions",
    chapters: "Chapters, in order",
    ask: "The lesson's questions to ask",
    tasks: "Tasks",
    vary: "Other seeds and numbers for each student",
  },
  kinds: { experiment: "An experiment", implement: "Implement it" },
  tasks: {
    invent: "Invent an encoding and race it",
    "lab-free": "An experiment of the student's own, in the lab",
    implement: "Implement the sinusoidal table, for the checker to judge",
  },
  steps: "Predict, run it to the end, and then write your conclusion.",
  implement:
    "Write code for the paper's sinusoidal table, with {rows} positions, {columns} dimensions and base 10000. Give the checker its output.",
  otherSize: "The formula is right, but this table is {rows} × {columns}.",
  write: {
    prediction: "What will you compare, and what do you expect?",
    conclusion: "What do the numbers show, and why? Compare them with your prediction.",
  },
  commit: { prediction: "Record my prediction", conclusion: "Finish the task" },
  tooLong: "Shorten it first.",
  done: "Task finished.",
  notYet: "Not finished yet.",
  name: "Your name",
  whyName:
    "Type your full name to start. If you have worked on this before in this browser, the same name brings your work back.",
  claim: "The work that was begun in this browser without a name is mine.",
  workOf: "This is the work of {name}.",
  notYou: "Not you?",
  lacksTexts: {
    one: "One of your texts is only on the device where you wrote it. A file that is saved here will say so, and will not hold it.",
    other:
      "{count} of your texts are only on the device where you wrote them. A file that is saved here will say so, and will not hold them.",
  },
  needName: "Type your name first.",
  start: "Start",
  saveCopy: "Save the file of your work",
  handIn: {
    file: "Handing in saves one file with all your work. Upload it where your teacher asked.",
    platform: "Handing in ends this attempt, and saves one file with all your work.",
  },
  file: {
    student: "Student",
    time: "Date",
    firstTry: "First try",
    lastTry: "Last try",
    unanswered: "No answer.",
    elsewhere: "This was answered, but the text is on another device and is not in this file.",
    conclusion: "Conclusion",
    verdict: "The checker's verdict",
    noRun: "There is no finished run to show.",
  },
};
