export default {
  title: "Put this lesson in your course",
  steps: {
    content: "Choose what students see",
    questions: "Add your questions, if any",
    files: "Take it with you",
  },
  edition: {
    legend: "What you save next is",
    names: { same: "The same assignment", new: "A new assignment" },
    notes: {
      same: "Students keep the work that they did on the one you last saved or opened. Choose this for a correction.",
      new: "Students start afresh. Their work on the one you last saved or opened stays with that one.",
    },
    issued: "Fingerprint of what was last saved or opened",
  },
  folds: {
    heading: "Title and instructions",
    reopen: "Edit one that you made before",
    ask: "Pick from the lesson's questions",
    tasks: "Experiments and code",
    weights: "Points for each question",
    vary: "Different for each student",
    looks: "Language and theme",
    grading: "Pass mark and templates",
    links: "Or as a link, or code to embed",
  },
  summary: {
    chapters: { one: "Students get {count} chapter.", other: "Students get {count} chapters." },
    picked: {
      one: "The quiz asks {count} of the lesson's questions.",
      other: "The quiz asks {count} of the lesson's questions.",
    },
    tasks: { one: "There is {count} task.", other: "There are {count} tasks." },
    lesson: "Students get the whole lesson.",
    figures: { one: "Students get {count} figure.", other: "Students get {count} figures." },
    builtIn: "The quiz asks the lesson's questions.",
    own: {
      one: "The quiz has {count} question of yours.",
      other: "The quiz has {count} questions of yours.",
    },
    pass: "They pass with {pass}%.",
    feedback: {
      immediate: "They see what was right at once.",
      "after-hand-in": "They see what was right after handing in.",
      never: "They are not shown what was right.",
    },
  },
  scope: "Content",
  scopes: { lesson: "The whole lesson", chapters: "Some chapters", figures: "Some figures" },
  figures: "Figures",
  language: "Students' language",
  readersLanguage: "That of each browser",
  appearance: "Students' theme",
  appearances: { auto: "That of each device", light: "Light", dark: "Dark" },
  refused: "No question could be read from {name}, so nothing was changed.",
  sheetTitle: "Above the header, and not shown to students: “{title}”",
  nothingToExport:
    "None of your questions could be read. Correct them or clear the field, to export.",
  key: {
    title: "Check the answer key",
    marks: { right: "Right", partial: "Partly right", wrong: "Wrong" },
    essay: "Written answer. The page does not grade it.",
    anyOther: "Any other number",
    wildcard: "(* stands for anything; write \\* for a star)",
    missingPicture:
      "A picture here is not inside the file, so students will not see it. Moodle XML keeps pictures.",
    more: "Show {count} more",
  },
  chapters: { add: "Add a chapter…", earlier: "Move up", later: "Move down", remove: "Remove" },
  pick: {
    all: "All",
    none: "None",
    tasks: "Up to {count} tasks. The page does not grade them: you do, in Class results.",
    prompt: "Your prompt (optional)",
  },
  feedbackNotes: {
    immediate: "For practice. Each answer is checked at once, and the first try counts.",
    "after-hand-in":
      "For marks. Answers can be changed until the hand-in. A file or link has no login, so a student could hand in under another name to see the key: for those, choose Never.",
    never:
      "For marks. Answers can be changed until the hand-in, and the page shows neither the key nor the score.",
  },
  weights: {
    note: "The page grades by these points. Essays and tasks get theirs from you, in Class results.",
    range: "Type a number from {min} to {max}.",
    more: "Only the first {count} are listed. Give the others their points in the question file.",
  },
  changes: "Students start with these settings",
  moodle: {
    title: "In Moodle, add a “SCORM package” and set:",
    items: {
      attempts:
        "Attempts grading: First attempt, with Number of attempts left unlimited. By default the best one counts, even after seeing the key.",
      method: "Grading method: Highest grade, with Maximum grade 100. Both are the default.",
      contents:
        "Display content structure in player: Disabled. That panel takes room, and shows the score.",
    },
    only: {
      immediate: "Disable preview mode: Yes. A preview would show the right answers.",
      "after-hand-in":
        "A student who does not hand in has no grade. Her answers are in Reports, Interactions report.",
      never:
        "Display attempt status: No, and hide the item in the gradebook. Both would show the score.",
    },
  },
  varyNote: "Of your numeric questions that differ only in their numbers, each student gets one.",
  reopen: {
    open: "Open a package or page",
    formats: "A .zip or .html file made here.",
    opened: "{name} is open for editing.",
    too_large: "{name} is too large to be one of posenc's.",
    not_package: "{name} is not a package or page made here.",
    damaged: "{name} is damaged. Download it again.",
    newer: "{name} was made by a newer version of posenc.",
  },
  noQuiz: "Add the quiz to set questions or tasks.",
  open: "Open your questions",
  formats: "GIFT, Aiken, Moodle XML, CSV or TSV, up to 2 MB. The file stays on your device.",
  paste: "Or paste them",
  read: {
    none: "No question was read.",
    one: "{count} question was read.",
    other: "{count} questions were read.",
  },
  template: "CSV template",
  templateFile: "posenc-questions.csv",
  gift: "The lesson's questions (GIFT)",
  starting: "Starting settings",
  preview: "Preview",
  openPreview: "Try the preview",
  closePreview: "Shrink the preview",
  previewNote: "Whatever you set in the preview is how students will find it.",
  clear: { one: "Clear {count} setting", other: "Clear {count} settings" },
  scorm: "SCORM package (.zip)",
  file: "Single HTML file",
  python: {
    included:
      "Both files include Python, which adds up to {size}. Check that your platform takes an upload of that size. Make them from the hosted lesson or its whole folder: the offline file has no Python to give.",
    leftOut:
      "These files leave Python out, so their workbench will not run code. To include it, set a task in Python.",
  },
  filesNote:
    "Neither needs hosting. SCORM reports grades to Moodle and other platforms. The HTML file works offline, but not on an iPhone, which needs a link. The answers are inside the page, so use this for homework, not for exams.",
  tooManyForScorm:
    "SCORM 1.2 can remember at most {count} of your questions. Use fewer, or take the HTML file.",
  address: "Address where posenc is hosted",
  needsAddress:
    "A link needs a web address that students can reach. Copy the dist folder to any static host, and type its address here.",
  badAddress: "Type a web address, such as https://example.org/posenc/.",
  tooLong: "This content is too long for a link. Take it as a file instead.",
  link: "Link",
  snippet: "Code to embed (iframe)",
};
