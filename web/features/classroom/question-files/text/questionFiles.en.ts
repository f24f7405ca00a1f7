export default {
  atLine: "Line {line}:",
  andMore: "…and {count} more.",
  causes: {
    too_large: "The file is larger than 2 MB. Split it.",
    too_many: "The file has more than 5,000 questions. Split it.",
    not_text:
      "This is not a text file. In Excel or Word, use Save As and choose CSV or plain text.",
    no_reader:
      "The part of posenc that opens text files did not load. Check your connection, use posenc-offline.html, or paste the file's text below.",
    unknown_format:
      "No question was found. Use GIFT, Aiken, Moodle XML, or a sheet with the columns Question and Answer.",
    no_stem: "The question's text is missing.",
    no_braces: "This text has no answers between { and }.",
    open_brace: "A { is never closed by a }.",
    several_braces:
      "There is more than one { } group. Write \\{ and \\} for braces that are part of the text.",
    open_quote: "A quotation mark is never closed.",
    no_answer: "The answer is missing.",
    no_right_option: "No answer is marked as right.",
    few_options: "A choice needs at least two options.",
    many_options: "A question may have at most 26 answers.",
    option_order: "The options' letters are not in the order A, B, C.",
    unknown_option: "The answer names an option that is not there.",
    bad_number: "The answer or its tolerance is not a number.",
    bad_pair: "Matching needs at least two pairs, each written as item -> match.",
    extra_cells:
      "The row has more cells than the header. Put quotes around text that holds the separator.",
    bad_xml: "The XML is broken or cut here. Export it from Moodle again.",
    no_columns:
      "The sheet needs a column named Question and one named Answer. Its headers are {found}.",
    no_question_column: "The sheet needs a column named Question. Its headers are {found}.",
    no_answer_column: "The sheet needs a column named Answer. Its headers are {found}.",
    unknown_type:
      "The type “{found}” is not known, so the question is left out. Write multiple choice, true/false, short answer, numeric, matching or essay.",
    wrong_type: "The cells do not make a question of the type “{found}”, so it is left out.",
    no_type:
      "No answer is wrong, so these could be options or spellings, and the question is left out. Say which in a column named Type.",
    bad_flag:
      "It is not clear which options are right, so the question is left out. Mark each with yes or no, or with a percentage.",
    bad_weight: "“{found}” is not a number of points above zero, so the question is left out.",
    rival_rows:
      "Several rows give different answers to “{found}”, and are left out. If they are its options, mark the right one in a column named Correct. If all are right, write them in one cell, with | between them.",
    rows_disagree: "This question's rows disagree ({found}), so it is left out.",
    unused_setting:
      "Moodle's <{found}> is not used, here or in any later question. The questions are kept.",
    unit_unchecked:
      "Units are not checked. The question now shows “{found}”, and students type only the number, in that unit.",
    same_stem:
      "The question on line {found} has the same text and another answer. Both are kept: check that you mean both.",
    all_accepted:
      "This is a short answer, so all of these count as right: {found}. Delete any that is wrong.",
    unmarked_answer:
      "The first answer has no sign. Start a right one with = and a wrong one with ~.",
    ambiguous_key:
      "The answer could mean “{first}” or “{second}”, so the question is left out. Write its letter and its text, as in B) RoPE.",
    ambiguous_signs:
      "The answers could be “{first}” or “{second}”, so the question is left out. Put each on a line of its own, and write \\= and \\~ for signs that are text.",
    ambiguous_number:
      "{found} could be {first} or {second}, so the question is left out. Write the one that you mean.",
    too_long: "This text has more than 20,000 characters, and is left out.",
    too_many_tags: "This text has more than 1,000 HTML tags, and is left out.",
    too_many_accents: "This text has more than 30 accents on one letter, and is left out.",
    unsupported: "Questions of the type “{found}” are not supported. All of them are left out.",
    unused_text: "“{found}” is not part of any question, and is left out.",
    unused_column:
      "The column “{found}” is not used. If it holds options, name the option columns A, B, C.",
    maybe_title:
      "“{found}” was taken for a title, and is not shown. If it is part of the question, end it with a full stop.",
    maybe_explanation:
      "“{found}” is shown as the start of this question. If it explains the one before, start it with “Explanation:”.",
    both_numbers:
      "{found} could be {first} or {second}, so both count as right. Write the one that you mean.",
    decimal_point: "{found} was read as {first}. If you mean {second}, write it with no point.",
  },
  template: [
    ["Question", "A", "B", "C", "D", "Answer", "Tolerance", "Feedback"],
    [
      "The position vector is…",
      "added",
      "concatenated",
      "multiplied",
      "",
      "A",
      "",
      "The width does not change.",
    ],
    [
      "Which of these have no parameters?",
      "Sinusoids",
      "A learned table",
      "RoPE",
      "",
      "A, C",
      "",
      "",
    ],
    ["BERT uses sinusoids.", "", "", "", "", "False", "", "It learns its table."],
    ["What is \\(\\sin(3)\\)?", "", "", "", "", "0.14", "0.01", "The angle is in radians."],
    ["Which scheme turns queries and keys?", "", "", "", "", "RoPE | rotary", "", ""],
    [
      "Why does attention need positions?",
      "",
      "",
      "",
      "",
      "Essay",
      "",
      "Alone, it sees a bag of words.",
    ],
  ],
};
