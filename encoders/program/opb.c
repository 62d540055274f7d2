/* Writes a 0/1 program in the OPB format of the pseudo-Boolean competitions. */
#include "encoders/program/writer.h"

/* The format has no "<=", so such a constraint is negated. */
static void write_constraint(const struct program_writer *writer, struct constraint constraint) {
    const struct term *terms = writer->program.terms + constraint.first;
    const int sign = constraint.relation == RELATION_AT_MOST ? -1 : 1;
    for (int i = 0; i < constraint.length; i++)
        fprintf(writer->out, "%+d x%d ", sign * terms[i].coefficient, terms[i].variable);
    fprintf(writer->out, "%s %d ;\n",
            constraint.relation == RELATION_EQUAL ? "=" : ">=", sign * constraint.bound);
}

static void write_program(struct program_writer *writer) {
    const struct program *program = &writer->program;
    FILE *out = writer->out;
    fprintf(out, "* #variable= %d #constraint= %d\n", program->variables,
            program->constraint_count);
    program_describe(writer, "*", true);
    if (program->objective != OBJECTIVE_NONE) {
        fputs("min:", out);
        for (int variable = 1; variable <= program->squares; variable++)
            fprintf(out, " %+d x%d", program->objective == OBJECTIVE_MINIMISE ? 1 : -1, variable);
        fputs(" ;\n", out);
    }
    for (int i = 0; i < program->constraint_count && program_writing(writer, i); i++)
        write_constraint(writer, program->constraints[i]);
}

static void write_opb(const struct model_spec *spec, FILE *out, struct budget *budget) {
    program_write(spec, out, budget, write_program);
}

const struct format OPB_FORMAT = {.name = "opb",
                                  .extension = "opb",
                                  .choices = CHOICE_COVER | CHOICE_SYMMETRY,
                                  .write = write_opb};
