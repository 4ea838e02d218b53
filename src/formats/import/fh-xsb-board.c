/* Turns the rows of one Sokoban level into squares, and checks that it can be played. */
#include "fh-xsb.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    MAX_SQUARES = (FH_XSB_MAX_SIDE + 1) * FH_XSB_MAX_SIDE,
    MAX_BRACKETS = 16
};

typedef struct {
    const FhXsb *collection;
    guint line;
    GString *symbols; /* with runs spelt out, and a bar after each row */
    GError **error;
} Rows;

int fh_xsb_symbol(char symbol)
{
    switch (symbol) {
    case ' ':
    case '-':
    case '_':
        return 0;
    case '#':
        return FH_XSB_WALL;
    case '.':
        return FH_XSB_GOAL;
    case '$':
    case 'b':
        return FH_XSB_BOX;
    case '*':
    case 'B':
        return FH_XSB_BOX | FH_XSB_GOAL;
    case '@':
    case 'p':
        return FH_XSB_PLAYER;
    case '+':
    case 'P':
        return FH_XSB_PLAYER | FH_XSB_GOAL;
    default:
        return -1;
    }
}

static gboolean refuse(const Rows *rows, const char *cause)
{
    return fh_fail(rows->error, FH_ERROR_BAD_INPUT, rows->collection->path, rows->line, "%s",
                   cause);
}

static gboolean refuse_size(const Rows *rows)
{
    return fh_fail(rows->error, FH_ERROR_TOO_LARGE, rows->collection->path, rows->line,
                   _("a Sokoban level may be at most %d squares each way; check its rows"),
                   FH_XSB_MAX_SIDE);
}

static gboolean repeat(Rows *rows, gsize start, guint64 count)
{
    gsize length = rows->symbols->len - start;

    if (count > MAX_SQUARES || start + count * length > MAX_SQUARES)
        return refuse_size(rows);
    g_string_set_size(rows->symbols, start + count * length);
    for (gsize i = start + length; i < rows->symbols->len; i++)
        rows->symbols->str[i] = rows->symbols->str[i - length];
    return TRUE;
}

/* Spells out runs such as "3#" and "2(#-)", up to the end of the text or of the bracket. */
static gboolean expand(Rows *rows, char **at, int depth)
{
    while (**at && **at != ')') {
        guint64 count = g_ascii_isdigit(**at) ? g_ascii_strtoull(*at, at, 10) : 1;
        gsize start = rows->symbols->len;
        char symbol = **at;

        if (count == 0)
            return refuse(rows, _("a run has a length of 0; correct it"));
        if (symbol == '\t')
            return refuse(rows, _("this row has a tab, whose width is unknown; use spaces"));
        if (!symbol || (symbol != '(' && symbol != '|' && fh_xsb_symbol(symbol) < 0))
            return refuse(
                rows,
                _("this row has a character that is no square; use only # @ + $ * . and spaces"));
        ++*at;
        if (symbol != '(')
            g_string_append_c(rows->symbols, symbol);
        else if (depth == MAX_BRACKETS)
            return refuse_size(rows);
        else if (!expand(rows, at, depth + 1))
            return FALSE;
        if (!repeat(rows, start, count))
            return FALSE;
    }
    if ((**at == ')') != (depth > 0))
        return refuse(rows, _("the brackets in this row do not match; correct them"));
    *at += depth > 0;
    return TRUE;
}

static gboolean expand_rows(Rows *rows, const FhXsbLevel *level)
{
    for (guint i = level->first; i < level->end; i++) {
        const char *line = rows->collection->lines[i];
        g_autofree char *row = g_strchomp(g_strndup(line, strcspn(line, ";")));
        char *at = row;

        rows->line = i + 1;
        if (!expand(rows, &at, 0))
            return FALSE;
        if (!g_str_has_suffix(row, "|"))
            g_string_append_c(rows->symbols, '|');
    }
    rows->line = level->first + 1;
    return TRUE;
}

/* The indentation that all rows share, and floor after the last piece, are left out. */
static FhXsbBoard *lay_out(const Rows *rows)
{
    int left = G_MAXINT, right = 0, x = 0, y = 0;

    for (const char *at = rows->symbols->str; *at; x = *at++ == '|' ? 0 : x + 1) {
        y += *at == '|';
        if (fh_xsb_symbol(*at) > 0) {
            left = MIN(left, x);
            right = MAX(right, x + 1);
        }
    }
    if (right - left > FH_XSB_MAX_SIDE || y > FH_XSB_MAX_SIDE) {
        refuse_size(rows);
        return NULL;
    }
    FhXsbBoard board = {right - left, y, g_new0(guint8, (right - left) * y)};

    y = 0;
    for (const char *at = rows->symbols->str; *at; x = *at++ == '|' ? 0 : x + 1) {
        y += *at == '|';
        if (fh_xsb_symbol(*at) > 0)
            board.squares[y * board.width + x - left] = fh_xsb_symbol(*at);
    }
    return g_memdup2(&board, sizeof board);
}

static int count(const FhXsbBoard *board, guint kind)
{
    int found = 0;

    for (int i = 0; i < board->width * board->height; i++)
        found += (board->squares[i] & kind) != 0;
    return found;
}

/* Marks what is joined to the player, going through boxes on goals only if told to. Returns FALSE
 * if that reaches the board's edge. */
static gboolean flood(FhXsbBoard *board, gboolean through_settled_boxes)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean closed = TRUE;

    for (int i = 0; i < board->width * board->height; i++) {
        board->squares[i] &= ~FH_XSB_INSIDE;
        if (board->squares[i] & FH_XSB_PLAYER)
            g_array_append_val(queue, i);
    }
    for (guint next = 0; next < queue->len; next++) {
        int i = g_array_index(queue, int, next), x = i % board->width, y = i / board->width;
        guint8 *square = &board->squares[i];

        if (*square & (FH_XSB_WALL | FH_XSB_INSIDE) ||
            (!through_settled_boxes && *square == (FH_XSB_BOX | FH_XSB_GOAL)))
            continue;
        *square |= FH_XSB_INSIDE;
        if (x == 0 || y == 0 || x == board->width - 1 || y == board->height - 1)
            closed = FALSE;
        else
            g_array_append_vals(queue, (int[]){i - 1, i + 1, i - board->width, i + board->width},
                                4);
    }
    return closed;
}

static gboolean check(const Rows *rows, FhXsbBoard *board)
{
    int players = count(board, FH_XSB_PLAYER), goals = count(board, FH_XSB_GOAL);

    if (players == 0)
        return refuse(rows, _("this level has no player; add @, or + on a goal"));
    if (players > 1)
        return refuse(rows, _("this level has more than one player; keep one, and leave a blank "
                              "line between levels"));
    if (!flood(board, FALSE))
        return refuse(rows, _("the walls of this level have a gap; it may have been cut short, or "
                              "have lost its indentation"));
    if (goals == 0)
        return refuse(rows, _("this level has no goal; add a full stop for each box"));
    if (count(board, FH_XSB_BOX) < goals)
        return refuse(rows, _("this level has more goals than boxes; add a $ for each goal"));
    flood(board, TRUE);
    return TRUE;
}

FhXsbBoard *fh_xsb_board_new(const FhXsb *collection, const FhXsbLevel *level, GError **error)
{
    g_autoptr(GString) symbols = g_string_new(NULL);
    Rows rows = {collection, 0, symbols, error};
    g_autoptr(FhXsbBoard) board = expand_rows(&rows, level) ? lay_out(&rows) : NULL;

    return board && check(&rows, board) ? g_steal_pointer(&board) : NULL;
}

void fh_xsb_board_free(FhXsbBoard *board)
{
    if (board)
        g_free(board->squares);
    g_free(board);
}

guint fh_xsb_square(const FhXsbBoard *board, int x, int y)
{
    return x >= 0 && y >= 0 && x < board->width && y < board->height
               ? board->squares[y * board->width + x]
               : 0;
}
