/* The rows of the benchmark. Answers for full boards are those of tests/data/atlas.tsv, of
 * docs/results.md or of a formula. The others are ours, confirmed by a peer or a second engine. */
#include "tests/bench/methods.h"

#define STORED(name) "cat tests/bench/boards/" name ".txt"
#define CLIFF(name) "cat tests/data/cliffs/" name ".txt"
#define GENERATED(options) "\"$CHESSCOVER\" generate --seed 1 " options
/* A square board with the marks for which `test`, in awk, holds of the row r and the column c. */
#define DRAWN(side, test)                                                                          \
    "awk 'BEGIN { for (r = 0; r < " side "; r++) { for (c = 0; c < " side "; c++) "                \
    "printf \"%s\", (" test ") ? \"#\" : \".\"; print \"\" } }'"
/* A row of walls keeps the copies apart, so the count is the tenth power. */
#define TENFOLD(name)                                                                              \
    "for i in $(seq 10); do " STORED(name) "; " STORED(name) " | head -n 1 | tr '#.' WW; done"
#define WALLS " --legend marked=#,unmarked=.,wall=W"
#define OPTIMISERS &CPSAT, &HIGHS, &SCIP
#define BAND DRAWN("200", "(r - c) ^ 2 <= 100 && (7 * r * r + 3 * c * c + r * c) % 101 < 70")

/* clang-format off */
static const struct row QUEENS[] = {
    {"refute 6 on 13×13", "guard --board 13 -k 6", "", NULL, "no", {&UNIDOM_REFUTING}},
    {"refute 7 on 14×14", "guard --board 14 -k 7", "", NULL, "no", {&CADICAL_CUBES, &KISSAT, &UNIDOM_REFUTING}},
    {"the same by `sat`", "guard --board 14 -k 7", "--engine sat", NULL, "no", {&CADICAL_CUBES, &KISSAT}},
    {"refute 25 on 50×50", "guard --board 50 -k 25", "", NULL, "no"},
    {"refute 32 on 64×64", "guard --board 64 -k 32", "", NULL, "no"},
    {"count minimum sets, 20×20", "guard --board 20", "--count", NULL, "5272"},
    {"minimum of 14×30", "guard --board 14x30", "", NULL, "12"},
    {0}};

static const struct row RANDOM[] = {
    {"14×14, 80%", "guard", "", STORED("guard-14x14-80pct"), "7", {&UNIDOM}},
    {"15×15, 60%", "guard", "", STORED("guard-15x15-60pct"), "8", {&UNIDOM}},
    {"12×18, 70%", "guard", "", STORED("guard-12x18-70pct"), "8", {&UNIDOM}},
    {"16×16, 35%", "guard", "", STORED("guard-16x16-35pct"), "6", {&UNIDOM, &HIGHS, &CPSAT}},
    {"18×18, 25%", "guard", "", STORED("guard-18x18-25pct"), "7", {&UNIDOM, &HIGHS, &CPSAT}},
    {"22×22, 12%", "guard", "", STORED("guard-22x22-12pct"), "7", {&UNIDOM, &HIGHS, &CPSAT}},
    {"28×28, 6%", "guard", "", STORED("guard-28x28-6pct"), "6", {&UNIDOM, &HIGHS, &CPSAT}},
    {0}};

static const struct row OPTIMA[] = {
    {"wazirs guard 45×45, 50%", "guard --piece wazir", "", STORED("half-45"), "327", {OPTIMISERS}},
    {"wazirs guard 60×60, 50%", "guard --piece wazir", "", STORED("half-60"), "576", {OPTIMISERS}},
    {"wazirs guard 100×100, 50%", "guard --piece wazir", "", STORED("half-100"), "1594", {OPTIMISERS}},
    {"kings guard 45×45, 50%", "guard --piece king", "", STORED("half-45"), "202", {OPTIMISERS}},
    {"independent rooks guard 30×30, walls", "guard --piece rook --independent" WALLS, "",
     STORED("walls-30"), "94", {OPTIMISERS}},
    {"queens guard 24×24, walls", "guard" WALLS, "", STORED("walls-24"), "36", {OPTIMISERS}},
    {"most kings, 60×60, 70%", "place --piece king", "--max", STORED("70pct-60"), "802", {OPTIMISERS}},
    {"most queens, 20×20, walls", "place --piece queen" WALLS, "--max", STORED("walls-20"), "51",
     {OPTIMISERS}},
    {"most queens, 1,000-square polyomino", "place --piece queen" WALLS, "--max",
     STORED("polyomino-1000"), "245", {OPTIMISERS}, .keeps_shape = true},
    {0}};

static const struct row OTHERS[] = {
    {"most queens, 30×30, walls", "place --piece queen" WALLS, "--max", STORED("walls-30"), "124",
     {OPTIMISERS}},
    {"most queens, triangle of 30", "place --piece queen", "--max", STORED("triangle-30"), "20",
     {&GLPSOL, OPTIMISERS}},
    {"kings guard 120×120, by `ilp`", "guard --piece king --board 120", "--engine ilp", NULL, "1600",
     {&GLPSOL}},
    {"48 queens fit on a blocked 48×48?", "place --piece queen -k 48", "--exists",
     CLIFF("blocked-queens-48x48"), "no", {&CADICAL, &KISSAT}},
    {"1,000 POJ cases", "place", "", GENERATED("--board 8 --cases 1000 --judge poj1321"),
     "534707097 4547", {&POJ_EXAMPLE}, &JUDGED},
    {"check CaDiCaL's proof, 13×13", "guard --board 13", "--recipe fast --engine auto --solver cadical",
     NULL, "verified", {&DRAT_TRIM}, &PROOF_VERIFIED},
    {0}};

static const struct row COUNTS[] = {
    {"17 queens", "place --piece queen --board 17 -k n", "", NULL, "95815104", {&KLUEV_17}},
    {"14 queens by `dlx`", "place --piece queen --board 14 -k n", "--engine dlx", NULL, "365596",
     {&DLX1}},
    {"23 queens, torus", "place --piece queen --surface torus --board 23 -k n", "", NULL,
     "128850048", {&TORUS_23}},
    {"permanent, 30×30, 80%", "place -k n", "", GENERATED("--board 30 --density 80"),
     "305039628990087129811906199228", {&GLYNN_30}},
    {"permanent, 34×34, 50%", "place -k n", "", GENERATED("--board 34"),
     "9176381117069144419470323262", {&GLYNN_34}},
    {"rook polynomial, 24×24, 50%", "place", "--polynomial", GENERATED("--board 24"),
     "1 305 42654 * 91073850185475782", {&SUBSET_TABLE}},
    {"king polynomial, 20×20", "place --piece king --board 20", "--polynomial", NULL,
     "1 400 78318 * 26568150968269086211", {&TDZDD_KINGS}},
    {"king placements, 100×100, 42%", "place --piece king -k all", "", STORED("42pct-100"),
     "90503265466801316205*", {&SHARPSAT}},
    {0}};

/* Root cannot place pieces, nor connect them. The known sizes are from OEIS A006075, A104519 and
 * A370428, and Rubin's for 31×32. */
static const struct row LOCAL[] = {
    {"knights, 20×20", "guard --piece knight --board 20", "", NULL, "62", {&ROOT}},
    {"knights, 31×32", "guard --piece knight --board 31x32", "", NULL, "148", {&ROOT}},
    {"knights, 50×50", "guard --piece knight --board 50", "", NULL, "", {&ROOT}},
    {"wazirs, 40×40", "guard --piece wazir --board 40", "", NULL, "348", {&ROOT}},
    {"kings, 100×100, 50%", "guard --piece king", "", STORED("half-100"), "", {&ROOT}},
    {"knights, 100×100, 50%", "guard --piece knight", "", STORED("half-100"), "", {&ROOT}},
    {"queens, 60×60, 30%", "guard", "", STORED("30pct-60"), "", {&ROOT}},
    {"queens, 100×100, 5%", "guard", "", STORED("5pct-100"), "", {&ROOT}},
    {"queens, 60×60, walls", "guard" WALLS, "", STORED("walls-60"), "", {&ROOT}},
    {"connected queens, 40×40, 3%", "guard --connected", "", STORED("3pct-40"), ""},
    {"connected kings, 14×14", "guard --connected --piece king --board 14", "", NULL, "46"},
    {"connected kings, 20×20", "guard --connected --piece king --board 20", "", NULL, "92"},
    {"most kings, 100×100, 80%", "place --piece king", "--max", STORED("80pct-100"), ""},
    {0}};

static const struct row THREADS[] = {
    {"count minimum sets, 15×15", "guard --board 15", "--count", NULL, "205832", {&ONE_THREAD}},
    {"17 queens", "place --piece queen --board 17 -k n", "", NULL, "95815104", {&ONE_THREAD}},
    {"king placements, 28×28 cylinder", "place --piece king --board 28 --surface cylinder -k all", "",
     NULL, "93095248120930105522*", {&ONE_THREAD}},
    {"knight polynomial, 13×13", "place --piece knight --board 13", "--polynomial", NULL,
     "1 169 13668 * 86 1", {&ONE_THREAD}},
    {"permanent, 200×200 band", "place -k n", "", BAND, "20271210760147956179*", {&ONE_THREAD}},
    {0}};

static const struct row AUDIT[] = {
    {"count 11 guards, 20×20", "guard --board 20 -k 11", "--count", NULL, "5272", {&ONE_THREAD}},
    {"guard 15×15, 60%", "guard", "", STORED("guard-15x15-60pct"), "8", {&ONE_THREAD}},
    {"permanent, 26×26", "place -k n", "", STORED("half-26"), "5932787506722281698", {&ONE_THREAD}},
    {"rook polynomial, 22×22", "place", "--polynomial", STORED("half-22"),
     "1 246 27503 * 203466521072570", {&ONE_THREAD}},
    {"13 queens", "place --piece queen --board 13 -k n", "", NULL, "73712", {&ONE_THREAD}},
    {"22 kings, 22×22", "place --piece king --board 22 -k n", "", NULL,
     "1307551051697281633708952496975996914", {&ONE_THREAD}},
    {"certify and verify 13 on 26×26", "guard --board 26 -k 13", "", NULL, "no", {&ONE_THREAD},
     &CERTIFIED},
    {"proved checker against `verify`, 50×50", "guard --board 50 -k 25", "", NULL, "no",
     {&TRACE_VERIFIED}, &PROVED},
    {0}};

static const struct row BOUNDS[] = {
    {"⌈n/2⌉ + 1, all sides from 26 to 132", "guard", "26 1 132 (n+1)/2+1", NULL, "yes"},
    {"the same, independent", "guard --independent", "26 1 132 (n+1)/2+1", NULL, "yes"},
    {"(n + 1)/2, sides 29, 33, … 129", "guard", "29 4 129 (n+1)/2", NULL, "yes"},
    {0}};

static const struct row MORE[] = {
    {"refute 18 queens on 35×35", "guard --board 35 -k 18", "", NULL, "no"},
    {"knights guard 16×16", "guard --piece knight --board 16", "", NULL, "40"},
    {"knights guard 30×30, 30%", "guard --piece knight", "", GENERATED("--board 30 --density 30"),
     "74", {OPTIMISERS}},
    {"connected knights guard 7×7", "guard --piece knight --connected --board 7", "", NULL, "11",
     {&HIGHS, &SCIP}},
    {"independent kings guard 100×100", "guard --piece king --independent --board 100", "", NULL,
     "1156", {&BY_ILP}},
    {"refute 6 queens on a 13×13 torus", "guard --board 13 --surface torus -k 6", "", NULL, "no",
     {&KISSAT, &CADICAL}},
    {"16 queens", "place --piece queen --board 16 -k n", "", NULL, "14772512", {&KLUEV_16}},
    {"13 queens by `dlx`", "place --piece queen --board 13 -k n", "--engine dlx", NULL, "73712",
     {&DLX1}},
    {"3 queens on 300×300", "place --piece queen --board 300 -k 3", "", NULL, "117502988489000"},
    {"permanent, 30×30, 50%", "place -k n", "", GENERATED("--board 30"), "101050038259402518751575",
     {&GLYNN_30}},
    {"permanent, 32×32, 75%", "place -k n", "", GENERATED("--board 32 --density 75"),
     "37198153366859531337717573637035", {&GLYNN_32}},
    {"ménages, 100×100", "place -k n", "", DRAWN("100", "(c - r + 100) % 100 > 1"), "12503399394328052501*"},
    {"10 rooks on a 30×30 torus", "place --board 30 --surface torus -k 10", "", NULL,
     "3275728379139696480000"},
    {"knight polynomial, 11×11", "place --piece knight --board 11", "--polynomial", NULL,
     "1 121 6900 * 62 1", {&TDZDD_KNIGHTS}},
    {"knight placements, 14×14", "place --piece knight --board 14 -k all", "", NULL,
     "45480806737377995771543610802659"},
    {"minimum king sets, 16×16", "guard --piece king --board 16", "--count", NULL,
     "21706368614058886"},
    {"wazir placements, 100×100, 60%", "place --piece wazir -k all", "", STORED("60pct-100"),
     "19979268713235673583*", {&SHARPSAT}},
    {"wazir sets that guard 45×45, 30%", "guard --piece wazir -k all", "--count", STORED("30pct-45"),
     "34443795844364365578*", {&SHARPSAT}},
    {"king placements, ten of 100×100, 42%", "place --piece king -k all" WALLS, "", TENFOLD("42pct-100"),
     "368673985250874*"},
    {"wazir placements, ten of 100×100, 60%", "place --piece wazir -k all" WALLS, "", TENFOLD("60pct-100"),
     "101343495594278*"},
    {"wazir sets that guard ten of 45×45, 30%", "guard --piece wazir -k all" WALLS, "--count",
     TENFOLD("30pct-45"), "235022836844680*"},
    {"minimal queen sets, 8×8", "guard --board 8 --minimal -k all", "--count", NULL, "28281838"},
    {"maximal independent queen sets, 10×10", "guard --board 10 --independent -k all", "--count",
     NULL, "376692"},
    {"maximal independent queen sets, 11×11", "guard --board 11 --independent -k all", "--count",
     NULL, "2640422"},
    {"those of 11 queens", "guard --board 11 --independent -k 11", "--count", NULL, "2680",
     {&BY_DENSE}},
    {"those of nightriders on 7×7, unique", "guard --board 7 --piece nightrider --independent -k all",
     "--count --unique", NULL, "2518", {&BY_DFS}},
    {"independent rook sets, 12×12", "guard --board 12 --piece rook --independent", "--count", NULL,
     "479001600"},
    {"minimum knight sets of 2,000 6×6 boards", "guard --piece knight", "--count",
     GENERATED("--board 6 --cases 2000"), "1713370365 5198", {&JUDGED_BY_SPARSE}, &JUDGED},
    {"15 UVa cases", "guard", "", GENERATED("--board 9 --cases 15 --judge uva11214"),
     "1114830579 156", {0}, &JUDGED},
    {"list an 11×11 Queens", "place --piece RK --regions tests/bench/boards/queens-11.txt", "", NULL,
     "77", {&CLASP}, &LISTED},
    {"list a 14×14 Star Battle", "place --piece king --regions tests/bench/boards/stars-14.txt "
     "--regions rows --regions columns --quota 2", "", NULL, "36", {&CLASP}, &LISTED},
    {"check picosat's proof, 13×13", "guard --board 13", "--recipe fast", NULL, "verified",
     {&DRAT_TRIM}, &PROOF_VERIFIED},
    {0}};

/* On these the wrong engine is hundreds of times slower than the right one. */
static const struct row CLIFFS[] = {
    {"queens guard a block in 64×64", "guard", "", CLIFF("block-in-64x64"), "5", {&BY_SPARSE}},
    {"rooks guard 25×25 but a corner", "guard --piece rook", "", CLIFF("full-but-a-corner-25x25"),
     "24", {&BY_SPARSE}},
    {"independent rooks guard most of 26×26", "guard --piece rook --independent", "",
     CLIFF("nearly-full-26x26"), "Case 1: 25", {&BY_SAT}},
    {"rooks guard 200×200", "guard --piece rook --board 200", "", NULL, "200", {&BY_SAT}},
    {"bishops guard 30×15", "guard --piece bishop --board 30x15", "", NULL, "30", {&BY_SAT}},
    {"minimum queen sets, 4×64", "guard --board 4x64", "--count", NULL, "16777216", {&BY_SPARSE}},
    {"permanent, 50×50, four marks a row", "place -k 50", "", CLIFF("four-a-row-50x50"),
     "2122293265330", {&BY_TABLE}},
    {"rooks guard 40×40, 50%", "guard --piece rook", "", CLIFF("half-40x40"), "34"},
    {"rooks guard 60×60, 5%", "guard --piece rook", "", CLIFF("5pct-60x60"), "31"},
    {"bishops guard 40×40, 50%", "guard --piece bishop", "", CLIFF("half-40x40"), "39"},
    {"most knights, 500×500", "place --piece knight --board 500", "--max", NULL, "125000"},
    {"most queens, 200×200", "place --piece queen --board 200", "--max", NULL, "200"},
    {"most queens, blocked 48×48", "place --piece queen", "--max", CLIFF("blocked-queens-48x48"), "47"},
    {"knights guard 3×100", "guard --piece knight --board 3x100", "", NULL, "68"},
    {"permanent of a Mycielski graph", "place", "", CLIFF("mycielski-47x47"), "1381724105482686970"},
    {0}};
/* clang-format on */

const struct table TABLES[] = {{"queens", QUEENS, &ONE_THREAD},
                               {"random", RANDOM, &ONE_THREAD, .has_mean = true, .shuffles = true},
                               {"bounds", BOUNDS, &EACH_SIDE},
                               {"optima", OPTIMA, &ONE_THREAD, .has_mean = true, .shuffles = true},
                               {"local", LOCAL, &FIVE_SECONDS, MEASURE_SIZE},
                               {"counts", COUNTS, &ONE_THREAD},
                               {"others", OTHERS, &ONE_THREAD},
                               {"threads", THREADS, &TWO_THREADS, MEASURE_WALL},
                               {"audit", AUDIT, &AUDITED, MEASURE_COST},
                               {"more", MORE, &ONE_THREAD},
                               {"cliffs", CLIFFS, &ONE_THREAD},
                               {0}};
