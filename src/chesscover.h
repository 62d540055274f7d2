/* The public interface of the chesscover library. */
#ifndef CHESSCOVER_H
#define CHESSCOVER_H

#include <stdbool.h>

#define CC_VERSION "1.0.0"

/* How a call ended. The values are the program's exit statuses. */
typedef enum cc_status {
    CC_OK = 0,
    CC_DISAGREE = 1,  /* a check failed, or engines disagree */
    CC_BAD_INPUT = 2, /* a bad argument or a bad board */
    CC_LIMIT = 3,     /* a time or memory limit, or a cancel, left the work unfinished */
    CC_SYSTEM = 4     /* reading, writing, an allocation or an outside solver failed */
} cc_status;

/* The two problems. */
typedef enum cc_goal {
    CC_PLACE, /* put pieces on marked squares so that no two attack each other */
    CC_GUARD  /* occupy or attack every marked square */
} cc_goal;

/* What to find out about a problem. */
typedef enum cc_question {
    CC_MINIMUM,    /* guard: the fewest pieces */
    CC_DECIDE,     /* guard: do at most k pieces suffice? */
    CC_COUNT,      /* both: the number of placements of exactly k pieces */
    CC_POLYNOMIAL, /* place: the counts for every k */
    CC_MAXIMUM     /* place: the most pieces that fit */
} cc_question;

/* Stands for a number that is absent or not known. */
#define CC_NONE (-1)

typedef struct cc_error cc_error;
typedef struct cc_board cc_board;
typedef struct cc_reader cc_reader;
typedef struct cc_problem cc_problem;
typedef struct cc_result cc_result;

#endif
