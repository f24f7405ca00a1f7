export default {
  /** Words that say nothing of a question's subject, shorthand included. */
  stopWords:
    "a about actually after again all also am an and any anyone are arent as at be because been but by can cant could did didnt do does doesnt doing dont even exactly for from get gets go going got guys had has have hello help here hey hi how hows i idk if im in into is isnt it its ive kind like lol make makes me mean might much my need of ok on or our out please pls plz really say says seems should so some someone something still such than thanks that thats the their them then there these they thing things think this those to tho u up us was way we were what whats when where which while who why will with would wouldnt y you your not one ones other another too give gives work works tell ever anyway any whole way dont wont rather",
  /** Words that most questions share. They count for little. */
  commonWords:
    "position positional encoding embedding vector word token model text two only same first second each wrong different use 0 1 2 x",
  /** Words that only this subject has. */
  ownWords:
    "positional sinusoid sinusoids sinusoidal sine cosine sin cos rope rotary alibi nope yarn ntk roformer wpe bilstm vit patches kv rnn rnns lstm gru recurrent padding concatenate concat bf16 bfloat16 fp16 t5 extrapolation 10000 2i",
  /** Words that this subject shares with few others. */
  fieldWords:
    "position positions pos embedding embeddings token tokens word words sentence vector vectors wave waves context angle angles cache attention transformer transformers llm llama gpt bert",
  /** Words of nearby subjects. A question that is mostly about them gets no answer. */
  otherSubjects:
    "css html flexbox navbar clusters sticky javascript sql csv utf unicode regex excel git docker voltage electrical winding coil optimizer adam adamw sgd momentum dropout overfitting regularization lr warmup scheduler batchnorm activation relu gelu softmax temperature sampling beam tokenizer vocabulary bpe lora rlhf hallucination convolution cnn pooling gan diffusion regression entropy validation recall auc cuda gpu install football recipe weather rock climbing knot crime optimus movie",
};
