export default {
  not_report: "This is not Moodle's interactions report, or it has no answers yet.",
  no_reader:
    "The part of posenc that opens text files did not load. Check your connection, or use posenc-offline.html. A report in Excel's format opens without it.",
  no_ids:
    "The report has no question ids. In Moodle, tick “Summary of question” and “Summary of result” under it, save the preferences and download it again.",
  no_results:
    "The report has no results. In Moodle, tick “Summary of result” under it, save the preferences and download it again.",
  unused_row: "This row is not an attempt, and was left out: {found}",
  repeated_row: "This row of {found} repeats an earlier one, and was left out.",
  bad_entry: "This answer has no question or no result, and was left out: {found}",
  spoiled: "A spreadsheet erased the response to {found}. Its result still counts.",
};
