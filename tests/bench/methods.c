/* The ways in which the benchmark runs our program, and its peers. */
#include "tests/bench/methods.h"

#define PROGRAM "\"$CHESSCOVER\" "
#define ASK PROGRAM "$PROBLEM $QUESTION --threads 1 "
#define OURS(options) "chesscover", "exec " ASK options
#define ENGINE(name) "`" name "`", "exec " ASK "--engine " name

/* The number of pieces in a placement that `verify` finds valid. */
#define VALID_SIZE(option) PROGRAM "verify $PROBLEM " option " - | awk '/^valid/ { print $2 }'"

const struct method ONE_THREAD = {OURS("")};
const struct method TWO_THREADS = {"chesscover", "exec " PROGRAM "$PROBLEM $QUESTION --threads 2"};
const struct method LISTED = {OURS("--list"), .read = "grep -c ,"};
const struct method JUDGED = {OURS(""), .read = "cksum"};
const struct method FIVE_SECONDS = {OURS("--time-limit 5 --json"),
                                    .read = VALID_SIZE("--placement")};

/* $QUESTION is the arguments of `seq` for the sides n, and then a formula for k. */
const struct method EACH_SIDE = {"chesscover",
                                 "set -- $QUESTION; for n in $(seq $1 $2 $3); do " PROGRAM
                                 "$PROBLEM --threads 1 --board $n -k $(($4)) || echo failed; done",
                                 .read = "sort -u | paste -s"};

const struct method BY_SPARSE = {ENGINE("sparse")};
const struct method BY_DENSE = {ENGINE("dense")};
const struct method BY_DFS = {ENGINE("dfs")};
const struct method BY_SAT = {ENGINE("sat")};
const struct method BY_ILP = {ENGINE("ilp")};
const struct method BY_TABLE = {ENGINE("table")};
const struct method JUDGED_BY_SPARSE = {ENGINE("sparse"), .read = "cksum"};

#define CERTIFY "rm -rf $WORK/proof && " ASK "--certificate $WORK/proof "
#define TRACE_CHECKER "exec " PROGRAM "verify --threads 1 --certificate $WORK/proof"
#define FORMULA "$WORK/proof/formula.cnf "
#define PROOF "$WORK/proof/proof.drat"
#define IF_SAYS(pattern, answer) "grep -aq '" pattern "' && echo " answer

const struct method AUDITED = {OURS("--audit")};
const struct method CERTIFIED = {"chesscover", CERTIFY "&& " TRACE_CHECKER,
                                 .read = IF_SAYS("verified: no", "no")};
const struct method TRACE_VERIFIED = {"`verify`", TRACE_CHECKER, NULL, CERTIFY,
                                      IF_SAYS("verified: no", "no")};
/* $PROBLEM is "guard --board N -k K". */
const struct method PROVED = {
    "chesscover-proved", "set -- $PROBLEM; exec chesscover-proved $3 $5 $WORK/proof/search.trace",
    "chesscover-proved", CERTIFY, IF_SAYS("^proved: no", "no")};
const struct method PROOF_VERIFIED = {"chesscover",
                                      "exec " PROGRAM "verify --cnf " FORMULA "--proof " PROOF,
                                      NULL, CERTIFY, IF_SAYS("^verified", "verified")};
const struct method DRAT_TRIM = {"drat-trim", "exec drat-trim " FORMULA PROOF, "drat-trim",
                                 .read = IF_SAYS("s VERIFIED", "verified")};

#define EXPORT(format) PROGRAM "export $PROBLEM --format " format " >$WORK/model." format " "
/* Optimisers do best with one constraint for each mark. */
#define EXPORT_PROGRAM(format)                                                                     \
    EXPORT(format) "$(case $PROBLEM in guard*) echo --cover squares;; esac)"
#define YES_OR_NO "sed -n 's/^s SATISFIABLE/yes/p; s/^s UNSATISFIABLE/no/p'"
#define IF_OPTIMAL(status, line, field)                                                            \
    "awk '/" status "/ { done = 1 } /" line "/ { best = $" field " } "                             \
    "END { if (done) printf \"%.0f\\n\", best }'"

const struct method CPSAT = {"CP-SAT",
                             "exec ortools-python tests/bench/peers/cpsat.py <$WORK/model.opb",
                             "ortools-python", EXPORT_PROGRAM("opb"), .times_itself = true};
const struct method HIGHS = {
    "HiGHS", "cd $WORK && exec highs --options_file options model.lp", "highs",
    EXPORT_PROGRAM("lp") " && printf 'threads=1\\nmip_rel_gap=0\\n' >$WORK/options",
    IF_OPTIMAL("Status +Optimal", "^ +Primal bound", "3")};
const struct method SCIP = {"SCIP", "exec scip -c \"read $WORK/model.lp optimize quit\"", "scip",
                            EXPORT_PROGRAM("lp"),
                            IF_OPTIMAL("optimal solution found", "^Primal Bound", "4")};
const struct method GLPSOL = {"glpsol", "exec glpsol --lp $WORK/model.lp -w /dev/stdout", "glpsol",
                              EXPORT_PROGRAM("lp"), IF_OPTIMAL("^s mip .* o ", "^s mip", "6")};
const struct method KISSAT = {"kissat", "exec kissat $WORK/model.cnf", "kissat",
                              EXPORT("cnf") "--symmetry lex", YES_OR_NO};
const struct method CADICAL = {"CaDiCaL", "exec cadical -q -n $WORK/model.cnf", "cadical",
                               EXPORT("cnf") "--symmetry lex", YES_OR_NO};
const struct method CADICAL_CUBES = {"CaDiCaL", "exec cadical -q -n $WORK/model.icnf", "cadical",
                                     EXPORT("icnf") "--symmetry lex", YES_OR_NO};
const struct method CLASP = {"clasp", "exec clasp -n 0 -q $WORK/model.cnf", "clasp", EXPORT("cnf"),
                             "awk '/^c Models/ { print $4 }'"};
/* It looks for flow_cutter_pace17 in the current folder, and gives it -decot seconds. */
const struct method SHARPSAT = {
    "SharpSAT-TD",
    "cd \"$(dirname \"$(command -v sharpSAT)\")\" && "
    "exec ./sharpSAT -decot 0.1 -decow 100 -cs 1500 -tmpdir $WORK $WORK/model.cnf",
    "sharpSAT", EXPORT("cnf") "$(case $PROBLEM in guard*) echo --count;; esac)",
    "awk '/^c s exact arb int/ { print $6 }'"};
const struct method DLX1 = {"DLX1", "exec dlx1 <$WORK/model.dlx 2>&1", "dlx1", EXPORT("dlx"),
                            "awk '/^Altogether/ { print $2 }'"};

/* unidom prints the size of its best set first, or that of the graph if it found none. */
const struct method UNIDOM = {
    "unidom", "exec unidom -O output_best -S MDD -F force_in 0 <$WORK/graph", "unidom",
    EXPORT("hgr") "&& awk -f tests/bench/peers/graph.awk $WORK/model.hgr >$WORK/graph",
    "awk '{ print $1 - 1 }'"};
/* $PROBLEM is "guard --board N -k K". */
const struct method UNIDOM_REFUTING = {
    "unidom", "set -- $PROBLEM; exec unidom -O output_best -S MDD -u $5 -I queen -n $3", "unidom",
    .read = "set -- $PROBLEM; awk -v k=$5 '{ print ($1 > k ? \"no\" : \"yes\") }'"};
const struct method ROOT = {
    "Root", "exec timeout 5 pace-root <$WORK/model.hgr", "pace-root", EXPORT("hgr"),
    "awk 'NR > 1 { print \"v\", $1 } END { print \"v 0\" }' | " VALID_SIZE("--model")};

#define FIRST_WORD "cut -d ' ' -f 1"
#define KLUEV(side) "Kluev", "exec nqueens" side " 1", "nqueens" side, NULL, "sed 's/Result: //'"
#define TDZDD(arguments) "TdZdd", "exec tdzdd-leapers " arguments, "tdzdd-leapers"
#define GLYNN(side) "Glynn", "exec glynn" side " <$WORK/board", "glynn" side
#define COMPILED(source)                                                                           \
    "exec $WORK/peer <$WORK/board", NULL, "cc -O3 -march=native -o $WORK/peer " source

const struct method KLUEV_16 = {KLUEV("16")};
const struct method KLUEV_17 = {KLUEV("17")};
const struct method TDZDD_KINGS = {TDZDD("king 20")};
const struct method TDZDD_KNIGHTS = {TDZDD("knight 11")};
const struct method GLYNN_30 = {GLYNN("30")};
const struct method GLYNN_32 = {GLYNN("32")};
const struct method GLYNN_34 = {GLYNN("34")};
const struct method TORUS_23 = {"affine", "exec torus23", "torus23", .read = FIRST_WORD};
const struct method SUBSET_TABLE = {"subsets", COMPILED("tests/bench/peers/table.c")};
const struct method POJ_EXAMPLE = {"`poj1321.c`", COMPILED("examples/poj1321.c"), "cksum"};
