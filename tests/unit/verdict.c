/* The reader of SAT solvers' output. */
#include <stdio.h>
#include <string.h>

#include "check/verdict.h"
#include "tests/support/test.h"

enum { VARIABLES = 4 };

/* `expected` is the error's message; else the verdict, and the model as one sign a variable.
 * The text is fed in pieces of every size. */
static void assert_read(const char *text, const char *expected) {
    static const char *const verdicts[] = {"none", "sat", "unsat"};
    const size_t size = strlen(text);
    for (size_t piece = 1; piece <= size + 1; piece++) {
        struct verdict_reader reader;
        int8_t values[VARIABLES + 1];
        cc_error found;
        verdict_init(&reader, "out", values, VARIABLES);
        for (size_t at = 0; at < size; at += piece)
            verdict_feed(&reader, text + at, size - at < piece ? size - at : piece);
        if (verdict_finish(&reader, &found) == CC_OK) {
            char signs[VARIABLES + 1] = "";
            for (int variable = 1; reader.has_model && variable <= VARIABLES; variable++)
                signs[variable - 1] = "-?+"[values[variable] + 1];
            snprintf(found.message, sizeof found.message, "%s%s", verdicts[reader.verdict], signs);
        }
        assert_string_equal(found.message, expected);
    }
}

TEST(the_competition_format_is_read) {
    assert_read("c hello\ns SATISFIABLE\nv 1 -2\nc pause\nv 3 -4 0\n", "sat+-+-");
    assert_read("v -1 2 0\r\ns SATISFIABLE", "sat-+??");
    assert_read("s SATISFIABLE\rv\t4  99 0", "sat???+");
    assert_read("s SATISFIABLE\nv 0\n", "sat????");
    assert_read("s SATISFIABLE\n", "sat");
    assert_read("c SATISFIABLE\ns UNSATISFIABLE\n", "unsat");
}

TEST(minisat_is_read) {
    assert_read("SAT\n-1 2 3 0\n", "sat-++?");
    assert_read("WARNING: for repeatability\n\nSATISFIABLE\nSAT\n1 0\n", "sat+???");
    assert_read("UNSATISFIABLE\nUNSAT\n", "unsat");
}

TEST(other_text_is_no_verdict) {
    static const char *const texts[] = {"",
                                        "s UNKNOWN\n",
                                        "INDET\n",
                                        "c UNSATISFIABLE\n",
                                        "UNSAT cores are off\n",
                                        "s UNSATISFIABLEX\n",
                                        "s not UNSATISFIABLE\n",
                                        "1 2 0\n"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++)
        assert_read(texts[i], "none");
}

TEST(faults_are_named_with_their_place) {
    const char *literals = "out:1:5: a model holds only literals, such as 3 and -4, and a final 0";
    assert_read("v 1 x2 0\n", literals);
    assert_read("v 1 4294967297 0\n", literals);
    assert_read("v 1 000000000000000000000000000000002 0\n", literals);
    assert_read("s SATISFIABLE\nv 1 2", "out:2:6: the model is cut off before its final 0");
    assert_read("v 1 -1 0\n", "out:1:5: the model has this variable both true and false");
    assert_read("v 1 0\r\nv 2 0\r\n", "out:2:3: a second model begins here; give one");
    assert_read("v 1 0\ns UNSATISFIABLE\n",
                "out:2:3: the output says both satisfiable and unsatisfiable");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_competition_format_is_read),
        cmocka_unit_test(minisat_is_read),
        cmocka_unit_test(other_text_is_no_verdict),
        cmocka_unit_test(faults_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
