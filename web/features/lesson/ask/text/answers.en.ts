// `asked` is never shown. It holds other words in which people put the question, for the search.

export default {
  "what-is-encoding": {
    question: "What is positional encoding?",
    text: "It is any way of telling a Transformer where each token stands. The first Transformer adds a vector for the position to each word's embedding, before the first block. The same word in two places then becomes two different vectors, and attention can tell them apart.",
    asked:
      "what is positional encoding embedding, definition, explain simply, intuition, how it works, basics, overview, summary",
  },
  "why-positions": {
    question: "Why can a Transformer not see order?",
    text: "It reads all the words at once. Attention weighs each word by its vector alone, and then takes a sum, which is the same in any order. So “the dog bit the man” and “the man bit the dog” look alike, unless each word also carries its position.",
    asked:
      "why need positional encoding, purpose, point, what is it for, motivation, word order blind, self attention ignores order, permutation invariant equivariant, bag of words, set, shuffled scrambled jumbled sentence, swap words same output, already in order, parallel, know which word comes first, cat chased mouse, who did what to whom, tell inform the model about order, reads everything at once, reversed backwards sentence, necessary required, loves, john mary",
  },
  rnn: {
    question: "Do RNNs need positional encoding?",
    text: "No. An RNN or an LSTM reads one word after another and updates its memory, so the order is built into how it works. The price is that each word must wait for the one before. A Transformer gives that up to process all words in parallel, and so it has to be told the positions.",
    asked:
      "rnn lstm gru recurrent recurrence network, hidden state, sequential, one word at a time, step by step, older models before transformers, seq2seq, elman, bilstm, mamba, timestep, compared with transformer, reads left to right, loop, memory, keep track, convolutional, for free",
  },
  "add-or-concatenate": {
    question: "Why add the position, and not concatenate it?",
    text: "Both work, as the experiment shows. Concatenating sets some dimensions aside for the position, so it either widens the model or leaves less room for meaning. Adding keeps the width, and lets the model decide how to share it.",
    asked:
      "add sum plus addition instead of concatenate concat concatenation torch.cat, append attach stick glue join stack side by side, at the end of the vector, extra separate dimensions columns channel feature, wider, x + pe, extend the vector, tack on, own slot, keep apart, element-wise, bigger vector, hstack, summing summed",
  },
  "meaning-survives": {
    question: "Does adding a position ruin the word's meaning?",
    text: "No. A vector has many numbers, and training finds embeddings that the model can still pick out of the sum, much as you follow a voice and a guitar in one recording. Words at the same position also keep their distances from each other. Meaning is lost only if the position vector is far larger than the embedding.",
    asked:
      "adding ruin corrupt destroy distort damage spoil mess up pollute contaminate interfere overwrite embedding meaning semantics information lost, noise, mixed blended, turn into another different word, separate disentangle recover untangle word from position, orthogonal subspace, still know which word, after the sum, changes the word, confuse, wreck break scramble, identity content, king becomes queen, addition loss",
  },
  "why-not-count": {
    question: "Why not just number the words?",
    text: "A count grows without limit, and soon drowns the embedding, whose numbers are near 1. Dividing by the length keeps it small, but then one position has different values in different sentences. Binary digits avoid both faults, but jump: 7 and 8 differ in four bits. Sines and cosines stay small, mean the same everywhere, and change smoothly.",
    asked:
      "why not just use simple plain raw integer index number count counter 1 2 3 scalar arange, numbering the words, normalize divide by length fraction between 0 and 1, binary bits one-hot, simpler, overcomplicated, why waves trigonometry at all, linear ramp, values grow huge large, put the number itself, t/n, percentage, 0 1 2 and so on, give each word a number",
  },
  "read-the-formula": {
    question: "What are pos, i and d in the formula?",
    text: "pos is the token's place in the text, from 0. d is how many numbers its vector has. They come in pairs, and i counts the pairs: dimension 2i holds the sine and 2i + 1 the cosine of one angle, pos ÷ 10000^(2i/d), in radians. So “even” and “odd” refer to dimensions, not to tokens, and low dimensions turn fastest. In code, div_term holds 1 ÷ 10000^(2i/d) for each pair.",
    asked:
      "formula equation notation symbols letters variables pos i k d d_model 2i 2i+1 2i/d exponent denominator mean stand for, even odd index dimension, div_term exp log arange 0::2 1::2, calculate compute by hand step by step worked example, radians degrees, read understand, row column, plug in, subscript, power, each term, PE(pos, 2i), confusing math, expression represent",
  },
  "why-10000": {
    question: "Why 10000?",
    text: "There is nothing magic in it. The base sets how slow the slowest wave is, and that wave should outlast the text. With 10000 it takes tens of thousands of positions to come round. On short texts nearly any base works, except 1, where all waves are alike. Models for long texts use larger ones: Llama 3 has 500,000.",
    asked:
      "10000 10k 1e4 ten thousand magic number constant base theta rope_theta 500000 1000000 1000 100, arbitrary, where does it come from, chosen choice, change another value, hyperparameter, wavelength max_period max_timescale, why that number, bigger smaller, special, picked, tune, divisor, big round number in the denominator, million, authors guess",
  },
  "sine-and-cosine": {
    question: "Why both sine and cosine?",
    text: "Together they are the hand of a clock. A sine alone does not say whether its wave is going up or down. With both, moving k places is the same turn from any position, which a model can learn once and use everywhere. Sines alone can still tell positions apart, but they lose that property.",
    asked:
      "why both sine and cosine sin cos, only just sine alone, one function enough, two functions, drop remove cosine redundant, alternate alternating, phase shift 90, pair unit circle, two waves, tangent, other function, why trig pair, half sine half cosine",
  },
  "column-order": {
    question: "Is it a bug to put all the sines first?",
    text: "No. The paper alternates sines and cosines, and many programs put all the sines before all the cosines. A network does not care in which order its dimensions come. It matters only when you load weights that were trained with the other order.",
    asked:
      "sines first then cosines, layout column order, tensor2tensor whisper, my heatmap plot looks different, stripes",
  },
  unique: {
    question: "Can two positions get the same vector?",
    text: "No. One wave does repeat, so equal heights do not mean nearby words. But a vector holds many waves of different speeds, like the hands of a clock, and they never all come round together at a whole position. Fast waves separate near words, and slow waves separate far ones.",
    asked:
      "unique uniqueness distinct, two different positions same identical equal vector encoding row, repeat repeats periodic period cycle wrap around 2pi, collision collide clash duplicate overlap ambiguous aliasing, signature fingerprint, many frequencies fast slow waves, come back around, loop, start over, mixed up, look alike, tell apart, both zero, spots",
  },
  "relative-distance": {
    question: "How can a model tell how far apart two words are?",
    text: "Moving k places turns each clock's hand by the same angle, wherever you start. Attention compares vectors by their dot product, which measures those angles, so the product of two position vectors depends only on the distance. It falls with distance overall, but it ripples on the way.",
    asked:
      "relative position distance offset gap, how far apart close near nearby neighbours next to, previous word three back, absolute vs relative, dot product similarity decay, linear function transformation pos+k, shift rotation matrix, how many words between, separated, adjacent, proximity, closeness, steps away, cosine similarity",
  },
  "root-d": {
    question: "Why multiply the embeddings by √d?",
    text: "In a sum, the larger part drowns the smaller. Embeddings often start with numbers near 1/√d, while sinusoids are near 1, and the factor brings the two to the same size. If your embeddings already start near 1, as PyTorch's do, it overshoots and can hurt. The paper gives no reason. It is not the √d that divides attention's scores.",
    asked:
      "multiply scale scaling embeddings by sqrt square root d_model math.sqrt embed_scale scale_embedding emb_size 512 22.6, factor times before adding, magnitude bigger larger, normalizer, scaled up, signal too strong weak, drown dominate, ** 0.5, hidden_size",
  },
  "learned-how": {
    question: "How is a table of positions learned?",
    text: "The table has one row for each position, and every number in it is a parameter. The numbers start random, and training adjusts them by gradient descent, as it does the word embeddings. Nobody gives it a formula or a target. With 1,024 positions and a width of 768, as in GPT-2, that is 786,432 parameters.",
    asked:
      "learned learnable trainable position embedding table how trained works, nn.Embedding nn.Parameter wpe position_embeddings block_size lookup matrix, random initialization, gradient backprop backpropagation updated, parameters weights, figure out by itself, helix, starts as noise, no formula, supervision label, end up knowing, requires_grad, learns learn",
  },
  "fixed-or-learned": {
    question: "Which is better, sinusoids or a learned table?",
    text: "Neither wins everywhere. On translation, the first Transformer's authors found a tie. A learned table tends to do well on specialized data with a fixed, repeating structure, such as source code, legal documents and medical records. Sinusoids have nothing to train, and give a vector for any length.",
    asked:
      "fixed static sinusoidal vs versus or learned trainable, which is better best, should I use choose pick, compare comparison difference, pros cons advantages disadvantages tradeoff, performance accuracy, my project small dataset, specialized data, hardcoded register_buffer, worth it, prefer recommend, matter, results, formula or table, go with, decide, ready made, own, tie similar",
  },
  "longer-input": {
    question: "What happens past the training length?",
    text: "A learned table has no row for a new position, so the program fails or cuts the text. Sinusoids give a vector for any position, but the model has never seen those vectors, and it usually gets much worse. RoPE holds for a while, and then breaks too. ALiBi was designed to hold.",
    asked:
      "longer input sequence text than trained, beyond past exceed over max length limit, max_position_embeddings max_len max_seq_len 512 513 1024 tokens, extrapolate extrapolation length generalization, unseen positions, index out of range error IndexError size mismatch crash, gibberish garbage perplexity explodes, too long document, trained on short tested on long, falls apart breaks after, nonsense, truncated, more words than, never saw seen, 2048 4096, behave, huge",
  },
  "survives-layers": {
    question: "Does position survive the layers?",
    text: "Yes. Each block adds its result to its input, through a residual connection, so a table that is added once is still there at the top. A simple linear probe can read a token's position from its state after every block. RoPE differs: it acts again in each block, and the states hardly show where a token stands.",
    asked:
      "survive persist preserved retained through deep deeper later upper last layers blocks, vanish fade disappear washed out forgotten remember diluted, top of the network, added only once at the input first layer, every each layer again, residual skip connections stream, probe probing hidden states, depth, by the end, final output, still there, erased, lose, reinjected, bottom, stack, 12 layers, intact, start beginning, layernorm ffn mlp",
  },
  "no-positions": {
    question: "Can a model do without positions?",
    text: "Only if it has a causal mask, which hides from each token the ones after it. The fifth token then averages five tokens and the tenth averages ten, and the model can turn that into a count. This is known as NoPE. Without a mask, a model with no positions sees only a bag of words.",
    asked:
      "NoPE nopos without no positional encoding at all, remove skip omit drop disable delete forgot commented out, still works trains learns, optional necessary, causal mask decoder only implicit leak, Haviv Kazemnejad, ablation, deleted removed took out, turned off, get rid, leave out, loss the same, need any, nanogpt, left out, anyway",
  },
  "who-uses": {
    question: "What do GPT, BERT and Llama use?",
    text: "GPT-2, GPT-3 and BERT learn a table. Llama, Qwen, Mistral, Gemma and most open models today use RoPE. BLOOM uses ALiBi, and T5 a learned bias on the scores. Sinusoids are in the first Transformer and in Whisper's encoder. What ChatGPT uses today has not been published.",
    asked:
      "which what kind type scheme does use uses gpt gpt2 gpt3 gpt4 chatgpt bert roberta llama qwen mistral gemma deepseek claude gemini, modern real popular current models llms today nowadays in practice production industry, still used, standard state of the art, list table overview of models, big companies openai google meta, latest newest, anyone, famous adopt ship, technique method, 2017 original outdated obsolete",
  },
  "what-is-rope": {
    question: "What is RoPE?",
    text: "RoPE, the rotary position embedding, adds nothing to the words. In every block it splits each query and key into pairs of numbers, and turns each pair by an angle that grows with the token's position. The score of a query against a key then depends on how far apart they are, and not on where they stand.",
    asked:
      "what is rope rotary position embedding roformer explain intuition how works, rotate rotation spin turn vectors query key by angle, complex numbers freqs_cis apply_rotary_pos_emb inv_freq, differs from sinusoidal, spun spinning twist, clock hands, instead of adding, eli5",
  },
  "rope-pairing": {
    question: "Why does RoPE's code differ from its paper?",
    text: "The paper pairs neighbouring numbers: 0 with 1, 2 with 3. Llama's code in Transformers, with rotate_half, pairs the two halves of the vector: 0 with d/2. One is the other with its columns reordered, so both train equally well. But weights that were trained with one give nonsense with the other, unless the query and key weights are permuted.",
    asked:
      "rotate_half rotate_every_two interleaved adjacent neighbouring consecutive vs half split halves, pairs pairing, code implementation differs does not match paper, huggingface hf meta llama gpt-j gptj neox is_neox_style, permute weights convert checkpoint wq wk, x1 x2 chunk negate, first half second half, port mismatch, even odd, two versions, different results from reference, view_as_complex, swap negate sign, ::2 d//2 repo, which is right correct",
  },
  "rope-values": {
    question: "Why does RoPE not turn the values?",
    text: "The query's turn and the key's cancel in their dot product, and leave only the distance. A value has no partner to cancel with. If it were turned, the output would depend on where the token stands, which is what RoPE sets out to avoid.",
    asked:
      "why not rotate values v value vector, rope applied only to q and k queries keys, qkv, value_states v_proj xv untouched unrotated left out alone skipped, third, all three, exclude, apply to v too, only two of",
  },
  padding: {
    question: "What position does a padded token get?",
    text: "It does not matter, because the mask hides padding from attention. What matters is that the real tokens count from 0 as if the padding were not there: the mask 0 0 1 1 1 should end in the ids 0, 1, 2. That is the mask's running sum, minus 1. With padding on the left and a table of positions, ids that count the padding give wrong answers and no error.",
    asked:
      "pad padding padded tokens left right padding_side padding_idx pad_token, position_ids attention_mask cumsum masked_fill, batch batched different lengths, results differ alone single, filler blank empty zeros, shorter sentences, dummy placeholder, count the pads, skip, start at, short prompts",
  },
  "kv-cache": {
    question: "What changes with a key-value cache?",
    text: "The model keeps the keys and values of earlier tokens, and each step hands it only the newest token. That token's position is the number of real tokens before it, not 0. With RoPE, the cached keys are already turned, and must not be turned again.",
    asked:
      "kv cache key value cached caching past_key_values use_cache cache_position start_pos past_length offset, generation generate decoding incremental one token at a time, new token position 0 restarts, inference autoregressive, stored keys rotate again before after, reuse, second token wrong, with and without cache differ, sliding window evict, prefill, generated garbage after first",
  },
  "extend-context": {
    question: "How is a model's context made longer?",
    text: "By slowing RoPE's hands, so that far tokens stay at angles that the model saw in training. Position interpolation slows them all alike. NTK scaling raises the base. YaRN slows only the slow hands, and leaves alone the fast ones, which tell neighbours apart. Some more training on long texts usually follows.",
    asked:
      "extend extension increase expand stretch enlarge context window longer bigger, 4k 8k 32k 128k 1m million, yarn ntk dynamic position interpolation linear rope_scaling factor longrope, fine-tune finetune without retraining, make model read whole book, long context, longer prompts documents, raise the limit, squeeze compress, rescale, upgrade, llama.cpp rope_freq_scale",
  },
  "what-is-alibi": {
    question: "What are ALiBi and T5's bias?",
    text: "Both leave the vectors alone, and change the attention scores in every block. ALiBi subtracts a penalty in proportion to the distance, with a fixed slope for each head, so it has nothing to train and copes with longer text. T5 sorts distances into buckets, and learns a number to add for each bucket and head.",
    asked:
      "alibi attention with linear biases, t5 relative bias buckets relative_attention_bias num_buckets, slopes per head, penalty penalize subtract far tokens, added to attention scores logits, bloom mpt, less attention to distant, geometric, log buckets, mask-like matrix",
  },
  images: {
    question: "How do images get positions?",
    text: "A Vision Transformer cuts the picture into square patches, and treats each as a token. The first one learned a table with a row for each patch, and had to resize it for larger pictures. Others give half of the dimensions to the patch's row and half to its column, with sinusoids or RoPE, which carries over better to other sizes.",
    asked:
      "image images picture photo pixels patches vit vision transformer, 2d two dimensions grid rows columns x y height width, pos_embed interpolate_pos_encoding resolution, video 3d axial, above below, computer vision swin dino, tiles squares pieces, 224 384 14x14 16x16, top left, spatial, flatten",
  },
  "low-precision": {
    question: "Why do the angles need float32?",
    text: "An angle is a position times a frequency, and 16-bit numbers cannot hold large positions exactly. In bfloat16, 257 rounds to 256; in float16, 2049 rounds to 2048. Neighbours then get the same angle, and far along the text the fast hands are off by whole radians. So compute the angles, sines and cosines in float32, and round only the result.",
    asked:
      "float32 fp32 bf16 bfloat16 fp16 float16 half mixed precision autocast amp dtype upcast cast .float(), 16 bit, rounding numerical error, quantization, inv_freq cos sin cache, lose precision, rounded, large positions identical, .half() .to(), mantissa, inaccurate",
  },
  "word-vectors": {
    question: "Where do word embeddings come from?",
    text: "They are learned from the company that words keep. In word2vec's skip-gram, each word has to guess its neighbours, so words that are used in like contexts get nearby vectors. A word has one embedding wherever it stands, which is why its position has to be added.",
    asked: "word2vec glove skip-gram word vectors king queen",
  },
};
