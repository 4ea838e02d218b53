#include "fh-format.h"

#include "fh-file-path.h"

#include <string.h>

const FhFormat *fh_format_named(const char *name)
{
    for (const FhFormat *format = fh_formats; format->name; format++)
        if (g_str_equal(format->name, name))
            return format;
    return NULL;
}

const FhFormat *fh_format_for_path(const char *path)
{
    for (const FhFormat *format = fh_formats; format->name; format++) {
        if (fh_path_has_extension(path, format->extensions))
            return format;
    }
    return NULL;
}

const FhFormat *fh_format_for_syntax(FhSyntax syntax)
{
    const FhFormat *json = syntax == FH_SYNTAX_JSON ? fh_format_named("tmj") : NULL;
    return json ? json : fh_format_named("tmx");
}

gboolean fh_write_job_moves_paths(const FhWriteJob *job)
{
    return !g_str_equal(job->folder, job->document->base) ||
           (job->attachment_names && g_hash_table_size(job->attachment_names) > 0);
}

int fh_write_job_level(const FhWriteJob *job)
{
    return job->options->in_haste ? 1 : fh_node_int(job->map->root, "compressionlevel", -1);
}

char *fh_write_job_path(const FhWriteJob *job, const char *reference)
{
    const char *attached =
        job->attachment_names ? g_hash_table_lookup(job->attachment_names, reference) : NULL;
    return attached ? g_strdup(attached)
                    : fh_document_reference(job->document, reference, job->folder);
}
