# Common words that tell the language of an instruction file. Other scripts need no list.
known: [the, and, of, to, for, with, is, are, be, not, or, that, this, it, when, if, from, by, "on",
  at, before, after, use, run, keep, never, always, must, should, only, all, any, you, your, each,
  every, don't, into, have, has]
# Spanish, Portuguese, Italian, French, German, Dutch, Scandinavian, Polish, Czech, Turkish and
# Indonesian words that are not English too.
foreign: [el, la, los, las, de, del, que, en, para, por, con, una, un, es, se, al, antes, nunca,
  siempre, não, em, uma, um, da, dos, das, com, ao, é, sempre, il, di, che, della, sono, gli, nel,
  le, les, des, du, et, est, une, dans, pour, pas, ne, sur, avec, à, jamais, toujours, der, und,
  ist, nicht, mit, für, von, zu, den, im, ein, eine, auf, werden, oder, sind, nie, immer, het, een,
  van, niet, voor, zijn, och, att, är, för, inte, og, ikke, til, på, som, się, jest, na, dla, oraz,
  že, nebo, ve, bir, için, ile, bu, dan, yang, untuk, dengan, tidak]
