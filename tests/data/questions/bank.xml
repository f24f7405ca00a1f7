<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top</text></category></question>
  <question type="description">
    <questiontext format="html"><text><![CDATA[<p>Take d = 4.</p>]]></text></questiontext>
  </question>
  <question type="multichoice">
    <questiontext format="html">
      <text><![CDATA[<p>Which fit $$\frac{2i}{d}$$? <img src="@@PLUGINFILE@@/one%20dot.png?time=1" alt="a dot" width="1"></p>]]></text>
      <file name="one dot.png" path="/" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAA
        DUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==</file>
    </questiontext>
    <single>false</single>
    <shuffleanswers>false</shuffleanswers>
    <answer fraction="50" format="html"><text>RoPE</text></answer>
    <answer fraction="50" format="plain_text"><text>&lt;s&gt;</text></answer>
    <answer fraction="-100" format="html"><text>ALiBi</text><feedback><text>It has slopes.</text></feedback></answer>
  </question>
  <!-- Two of a kind that is not supported. -->
  <question type="cloze"><questiontext><text>BERT has {1:NUMERICAL:=512} rows.</text></questiontext></question>
  <question type="cloze"><questiontext><text>GPT-2 has {1:NUMERICAL:=1024} rows.</text></questiontext></question>
  <question type="truefalse">
    <questiontext format="html"><text>RoPE turns the values.</text></questiontext>
    <answer fraction="0"><text>true</text><feedback><text>Only queries and keys.</text></feedback></answer>
    <answer fraction="100"><text>false</text></answer>
  </question>
  <question type="numerical">
    <questiontext format="markdown"><text>What is the **base**?</text></questiontext>
    <answer fraction="100"><text>10000</text><tolerance>0</tolerance></answer>
    <answer fraction="50"><text>1000</text><tolerance>1</tolerance></answer>
    <answer fraction="0"><text>*</text><feedback><text>See the paper.</text></feedback></answer>
  </question>
  <question type="shortanswer">
    <questiontext format="html"><text>Which letter names the matrix of queries?</text></questiontext>
    <usecase>1</usecase>
    <answer fraction="100"><text>Q</text></answer>
  </question>
  <question type="matching">
    <questiontext format="html"><text>Match them.</text></questiontext>
    <subquestion format="html"><text>BERT</text><answer><text>A table</text></answer></subquestion>
    <subquestion format="html"><text>LLaMA</text><answer><text>RoPE</text></answer></subquestion>
    <subquestion format="html"><text></text><answer><text>Binary</text></answer></subquestion>
  </question>
  <question type="essay">
    <questiontext format="html"><text>What does attention see without positions?</text></questiontext>
    <generalfeedback format="html"><text>A bag of words.</text></generalfeedback>
  </question>
</quiz>
