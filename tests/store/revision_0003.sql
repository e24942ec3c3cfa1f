-- Rows that release 0.1.0 wrote, at revision 0003. Its english-80 is cut to two words, to stand
-- for a built-in list of an earlier edition.
INSERT INTO word_lists VALUES
  (1, 'english-80', '2154b39fccdeb64d68935e18b22be5f59ab75c76dace25d3f26a6755f697be93', 2, 1, 0, 1, 0, 'ff8d6ecaea2f4f70dc4a8f975b003559cd8e3ffd16c6f0f403f75f93f3482823', '2026-12-31T02:59:04.604Z'),
  (2, 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', 6, 7, 0, 1, 1, NULL, '2026-12-31T02:59:07.138Z'),
  (3, 'fr', 'f5b07fe9afb65c4f7c26d0b67d448599ccd9f2bd2965ce504d8889d1131d7187', 2, 1, 1, 0, 0, NULL, '2026-12-31T02:59:07.803Z'),
  (4, 'el', '4af36c2c18403065fbc6ddc2481c60b8239ca17b4fc8368570721cf4e1637a1f', 3, 3, 0, 0, 0, NULL, '2026-12-31T02:59:08.363Z');
INSERT INTO word_lengths VALUES
  (1, 4, 0, 2),
  (2, 3, 0, 6),
  (3, 4, 0, 2),
  (4, 3, 0, 3);
INSERT INTO words VALUES
  (1, 0, 'cold', 0, 0, 10),
  (1, 1, 'cord', 0, 0, 20),
  (2, 0, 'cat', 0, 0, 900),
  (2, 1, 'cog', 15, 0, 8),
  (2, 2, 'cot', 10, 0, 40),
  (2, 3, 'cut', 16, 0, 5),
  (2, 4, 'dog', 0, 0, 800),
  (2, 5, 'dot', 8, 0, 70),
  (3, 0, 'mere', 0, 0, NULL),
  (3, 1, 'pere', 0, 0, NULL),
  (4, 0, 'πως', 0, 0, NULL),
  (4, 1, 'σως', 0, 0, NULL),
  (4, 2, 'φως', 0, 0, NULL);
INSERT INTO edges VALUES
  (1, 0, 1),
  (2, 0, 2),
  (2, 0, 3),
  (2, 1, 2),
  (2, 1, 4),
  (2, 2, 3),
  (2, 2, 5),
  (2, 4, 5),
  (3, 0, 1),
  (4, 0, 1),
  (4, 0, 2),
  (4, 1, 2);
INSERT INTO skipped_entries VALUES
  (2, 0, 'word count', 'word count', 'heading', 'pets.csv', 1),
  (2, 1, 'x-ray', 'x-ray', 'hyphen', 'pets.csv', 9),
  (2, 2, 'tom', 'Tom', 'name', 'pets.csv', 8);
INSERT INTO experiments VALUES
  (1, '2026-12-31T02:59:09.437Z', 'cat → dog in pets');
INSERT INTO runs VALUES
  (1, '2026-12-31T02:59:08.976Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', 'cat', 'dog', 'shortest', '{"revisit":false,"budget":null,"count":true,"all":false,"limit":null,"prefer":null,"avoid":[],"via":[],"steps":null,"moves":["change"],"open_ends":false}', 'solved', 3, 'cat cot dot dog', '2', 4, 4, 0.058, NULL),
  (2, '2026-12-31T02:59:09.436Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', 'cat', 'dog', 'queue', '{"revisit":false,"budget":3000000,"count":false,"all":false,"limit":null,"prefer":null,"avoid":[],"via":[],"steps":null,"moves":["change"],"open_ends":false}', 'solved', 3, 'cat cot cog dog', NULL, 7, 4, 0.052, 1),
  (3, '2026-12-31T02:59:09.867Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', 'cat', 'dog', 'shortest', '{"revisit":false,"budget":3000000,"count":false,"all":false,"limit":null,"prefer":null,"avoid":[],"via":[],"steps":1,"moves":["change"],"open_ends":false}', 'no_chain', NULL, NULL, NULL, 1, 1, 0.056, NULL);
INSERT INTO boggle_games VALUES
  (1, '2026-12-31T02:59:06.538Z', 'english-80', '2154b39fccdeb64d68935e18b22be5f59ab75c76dace25d3f26a6755f697be93', 'play', 'la/te', 'classic', 3, 'board', 'finished', 16, 16, 0.482, NULL, NULL),
  (2, '2026-12-31T02:59:11.146Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', 'score', 'ca/to', 'classic', 3, 'board', 'finished', 2, 2, 0.136, NULL, NULL),
  (3, '2026-12-31T02:59:11.422Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', 'solve', 'ca/to', 'classic', 3, 'board', 'solved', 2, 2, 0.13, NULL, NULL);
INSERT INTO boggle_entries VALUES
  (1, 0, 'Player 1', 'late', 'valid', 1),
  (1, 1, 'Computer', 'ate', 'valid', 1),
  (1, 2, 'Computer', 'eat', 'valid', 1),
  (1, 3, 'Computer', 'let', 'valid', 1),
  (1, 4, 'Computer', 'tea', 'valid', 1),
  (1, 5, 'Computer', 'tale', 'valid', 1),
  (1, 6, 'Computer', 'ale', 'valid', 1),
  (1, 7, 'Computer', 'eta', 'valid', 1),
  (1, 8, 'Computer', 'lea', 'valid', 1),
  (1, 9, 'Computer', 'teal', 'valid', 1),
  (1, 10, 'Computer', 'tael', 'valid', 1),
  (1, 11, 'Computer', 'ela', 'valid', 1),
  (1, 12, 'Computer', 'elt', 'valid', 1),
  (1, 13, 'Computer', 'leat', 'valid', 1),
  (1, 14, 'Computer', 'tae', 'valid', 1),
  (1, 15, 'Computer', 'tela', 'valid', 1),
  (2, 0, 'red', 'cat', 'cancelled', 0),
  (2, 1, 'red', 'cot', 'valid', 1),
  (2, 2, 'blue', 'cat', 'cancelled', 0),
  (2, 3, 'blue', 'zzz', 'not in the word list', 0);
INSERT INTO doublet_games VALUES
  (1, '2026-12-31T02:59:05.228Z', NULL, 'english-80', '2154b39fccdeb64d68935e18b22be5f59ab75c76dace25d3f26a6755f697be93', NULL, 'cold', 'warm', 4, 'unfinished', 'cold cord', 1, 0, 0, 0),
  (2, '2026-12-31T02:59:05.608Z', '2026-12-31T02:59:05.608Z', 'english-80', '2154b39fccdeb64d68935e18b22be5f59ab75c76dace25d3f26a6755f697be93', NULL, 'cold', 'warm', 4, 'solved', 'cold cord card ward warm', 4, 8, 0, 0),
  (3, '2026-12-31T02:59:10.564Z', '2026-12-31T02:59:10.564Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', '2026-12-01', 'cut', 'dog', 3, 'gave_up', 'cut', 0, 0, 0, 0),
  (4, '2026-12-31T02:59:10.817Z', '2026-12-31T02:59:10.817Z', 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', NULL, 'cat', 'dog', 3, 'solved', 'cat cut cot dot dog', 4, 5, 0, 0),
  (5, '2026-12-31T02:59:46.602Z', NULL, 'pets', '13bab7ee7b159aa783a9122b167dc4b7ec711e63d8188cbb9284cbd1294842f8', '2026-12-01', 'cut', 'dog', 3, 'unfinished', 'cut cot', 1, 0, 0, 0);
