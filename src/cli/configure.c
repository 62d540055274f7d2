/* Turns options into an engine's settings and question. */
#include "cli/configure.h"

#include <string.h>

#include "cli/interrupt.h"

cc_status configure_settings(const struct arguments *arguments, option_set options,
                             struct settings *settings, cc_error *error) {
    *settings = settings_default();
    settings->limits.cancel = interrupt_flag();
    if (option_in(options, OPTION_SOLVER))
        settings->solver = arguments_value(arguments, OPTION_SOLVER);
    options &= OPTIONS_ENCODING | OPTIONS_LIMITS | OPTION(THREADS) | OPTION(SHARD);
    cc_status status = CC_OK;
    for (int i = 0; status == CC_OK && i < arguments->given_count; i++) {
        const struct given_option option = arguments->given[i];
        const char *name = option_entry(option.id)->name + strlen("--");
        if (option_in(options, option.id))
            status = settings_set(settings, name, option.value, error);
    }
    return status;
}

struct query configure_query(const struct arguments *arguments, cc_goal goal, int k) {
    if (arguments_has(arguments, OPTION_POLYNOMIAL))
        return (struct query){.question = CC_POLYNOMIAL, .k = CC_NONE};
    if (arguments_has(arguments, OPTION_MAX))
        return (struct query){.question = CC_MAXIMUM, .k = CC_NONE};
    if (goal == CC_PLACE || arguments->present & (OPTION(COUNT) | OPTION(LIST) | OPTION(UNIQUE)))
        return (struct query){
            .question = CC_COUNT, .k = k, .unique = arguments_has(arguments, OPTION_UNIQUE)};
    return (struct query){.question = k == CC_NONE ? CC_MINIMUM : CC_DECIDE, .k = k};
}

cc_status configure_check_query(const struct arguments *arguments, cc_goal goal, cc_error *error) {
    const option_set whole = OPTION(POLYNOMIAL) | OPTION(MAX);
    const option_set exclusive[] = {whole | OPTION(K), whole | OPTION(LIST), whole | OPTION(UNIQUE),
                                    OPTION(COUNT) | OPTION(LIST)};
    for (size_t i = 0; i < sizeof exclusive / sizeof exclusive[0]; i++)
        if (arguments_at_most_one(arguments, exclusive[i], error) != CC_OK)
            return CC_BAD_INPUT;
    if (goal == CC_GUARD && !(arguments->present & (OPTION(COUNT) | OPTION(LIST))))
        return arguments_refuse(arguments, OPTION(UNIQUE), "without --count or --list", error);
    return CC_OK;
}
