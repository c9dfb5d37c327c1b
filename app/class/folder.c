#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/class/marks.h"
#include "app/export/report.h"
#include "app/input.h"
#include "render/export/manifest.h"

static const char TABLE_NAME[] = "marks.csv";
/* A line for each file that was ever written here, as an export's list has them. */
static const char LIST_NAME[] = ".quarterturn-marks";

static Path path_of(const MarksFolder *folder, const char *name) {
    return path_join(folder->options->request.path, name);
}

static Phrase flat_name(const Submission *submission) {
    const char *start = submission->shown + strspn(submission->shown, "./");
    Phrase name = phrase_word(start, strlen(start));
    for (char *slash = name.text; (slash = strchr(slash, '/'));)
        *slash = '_';
    return name;
}

/* kim/a.py gives kim_a.py.png. Where some file system would take two for one, the later gets a
 * number. */
static Phrase name_picture(const Roster *roster, int index) {
    const Phrase name = flat_name(&roster->items[index]);
    int number = 1;
    for (int i = 0; i < index; i++)
        number += strcasecmp(flat_name(&roster->items[i]).text, name.text) == 0;
    return phrase_printf(number > 1 ? "%s (%d).png" : "%s.png", name.text, number);
}

static bool is_as_we_left_it(const MarksFolder *folder, const char *name) {
    const Phrase line = manifest_line(folder->options->request.path, name);
    return line.text[0] && folder->written && strstr(folder->written, line.text);
}

static bool may_replace(const MarksFolder *folder, const char *name, Error *error) {
    const Path path = path_of(folder, name);
    struct stat found;
    if (lstat(path.text, &found) != 0 || folder->options->request.force ||
        is_as_we_left_it(folder, name))
        return true;
    const bool was_ours =
        folder->written && strstr(folder->written, phrase_printf(" %s\n", name).text);
    return refuse(error, was_ours ? E_EDITED_FILE : E_FOREIGN_FILE, quote_path(path.text).text);
}

static bool add_to_list(const MarksFolder *folder, const char *name, Error *error) {
    FILE *list = fopen(path_of(folder, LIST_NAME).text, "ae");
    bool is_added = list && (is_as_we_left_it(folder, name) ||
                             manifest_add_file(list, folder->options->request.path, name));
    is_added &= list && fclose(list) == 0;
    return is_added || cannot_write(error, folder->options->request.path, errno);
}

bool marks_folder_open(MarksFolder *folder, Error *error) {
    const char *path = folder->options->request.path;
    size_t size = 0;
    folder->written = input_load(path_of(folder, LIST_NAME).text, &size, &(Error){0});
    for (int i = 0; i < folder->roster->count; i++) {
        if (!may_replace(folder, name_picture(folder->roster, i).text, error))
            return false;
    }
    if (!may_replace(folder, TABLE_NAME, error))
        return false;
    make_folders(path);
    return access(path_join(path, ".").text, W_OK) == 0 || cannot_write(error, path, errno);
}

bool marks_folder_save_picture(const MarksFolder *folder, int index, const Report *failure,
                               Error *error) {
    const Phrase name = name_picture(folder->roster, index);
    const Path path = path_of(folder, name.text);
    if (!failure)
        return !is_as_we_left_it(folder, name.text) || unlink(path.text) == 0 ||
               cannot_write(error, path.text, errno);
    return may_replace(folder, name.text, error) &&
           save_report(folder->options, failure, path.text, error) &&
           add_to_list(folder, name.text, error);
}

bool marks_folder_save_table(const MarksFolder *folder, const Mark *marks, Error *error) {
    Buffer table = {0};
    write_csv(marks, folder->roster->count, &table);
    const bool is_saved =
        (!table.ran_out || give_up(error, E_NO_MEMORY)) && may_replace(folder, TABLE_NAME, error) &&
        write_file_safely(path_of(folder, TABLE_NAME).text, table.at, table.length, error) &&
        add_to_list(folder, TABLE_NAME, error);
    buffer_free(&table);
    return is_saved;
}
