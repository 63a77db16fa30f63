#include "evidence/trace/symbols/image.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/trace/marker.h"

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the C++ ABI's name for it */
char *__cxa_demangle(const char *name, char *buffer, size_t *length, int *status);

static int by_address(const void *left, const void *right)
{
    const ElfSymbol *a = left, *b = right;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start) : b->rank - a->rank;
}

static void read_symbols(ElfFile *file)
{
    for (int i = 1, count = dwfl_module_getsymtab(file->module); i < count; i++) {
        GElf_Sym symbol;
        GElf_Addr address;
        GElf_Word section;
        const char *name = dwfl_module_getsym_info(file->module, i, &symbol, &address, &section, NULL, NULL);
        int kind = name ? GELF_ST_TYPE(symbol.st_info) : STT_NOTYPE;
        if ((kind == STT_FUNC || kind == STT_OBJECT) && symbol.st_size > 0 && section != SHN_UNDEF)
            *ARENA_PUSH(file->arena, file->symbols, file->symbol_count) =
                (ElfSymbol){address, symbol.st_size, name, kind == STT_FUNC,
                            (int)(strspn(name, "_") * NAME_MAX + strlen(name))};
    }
}

/* A stripped file still lists where its functions start, for the unwinder (.eh_frame_hdr). */
static void add_nameless_functions(ElfFile *file)
{
    static const uint8_t usual_encodings[] = {1, 0x1b, 0x03, 0x3b};
    enum { HEADER_WORDS = 3 };
    GElf_Addr bias;
    GElf_Phdr segment = {0};
    Elf *elf = dwfl_module_getelf(file->module, &bias);
    for (int i = 0; gelf_getphdr(elf, i, &segment) && segment.p_type != PT_GNU_EH_FRAME;)
        i++;
    const Elf_Data *data =
        segment.p_type == PT_GNU_EH_FRAME
            ? elf_getdata_rawchunk(elf, (int64_t)segment.p_offset, segment.p_filesz, ELF_T_SWORD)
            : NULL;
    size_t words = data ? data->d_size / sizeof(int32_t) : 0;
    if (words < HEADER_WORDS || memcmp(data->d_buf, usual_encodings, sizeof usual_encodings) != 0)
        return;
    const int32_t *table = data->d_buf;
    ElfFile named = *file;
    for (size_t i = HEADER_WORDS; i + 2 < words; i += 2) {
        uint64_t start = segment.p_vaddr + bias + (uint64_t)table[i];
        if (!elf_symbol_at(&named, start))
            *ARENA_PUSH(file->arena, file->symbols, file->symbol_count) =
                (ElfSymbol){start, (uint64_t)table[i + 2] - (uint64_t)table[i], NULL, true, 0};
    }
    for (size_t i = named.symbol_count; i < file->symbol_count; i++)
        file->symbols[i].name =
            arena_format(file->arena, "%s" NAMELESS_MARK "%" PRIx64, file->name, file->symbols[i].start);
}

static void sort_symbols(ElfFile *file)
{
    if (file->symbol_count)
        qsort(file->symbols, file->symbol_count, sizeof *file->symbols, by_address);
}

static bool is_relocatable(const char *path)
{
    return strstr(basename(path), ".ko") != NULL;
}

ElfFile *elf_file_open(Arena *arena, const char *path)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_standard_find_debuginfo,
                                             .section_address = dwfl_offline_section_address};
    ElfFile *file = ARENA_NEW(arena, ElfFile, 1);
    *file = (ElfFile){arena, arena_text(arena, basename(path)), dwfl_begin(&callbacks),
                      .units = g_hash_table_new(NULL, NULL), .flows = g_hash_table_new(NULL, NULL)};
    if (!file->session)
        memory_exhausted();
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        file->module = is_relocatable(path) ? dwfl_report_offline(file->session, path, path, -1)
                                            : dwfl_report_elf(file->session, path, path, -1, 0, true);
    dwfl_report_end(file->session, NULL, NULL);
    if (!file->module)
        return file;
    read_symbols(file);
    sort_symbols(file);
    add_nameless_functions(file);
    sort_symbols(file);
    return file;
}

void elf_file_close(ElfFile *file)
{
    g_hash_table_destroy(file->units);
    g_hash_table_destroy(file->flows);
    dwfl_end(file->session);
}

const ElfSymbol *elf_symbol_at(const ElfFile *file, uint64_t address)
{
    size_t low = 0, high = file->symbol_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        *(file->symbols[middle].start <= address ? &low : &high) =
            middle + (file->symbols[middle].start <= address);
    }
    return low > 0 && address - file->symbols[low - 1].start < file->symbols[low - 1].size
               ? &file->symbols[low - 1]
               : NULL;
}

/* The last list in brackets is the parameters'. */
static size_t length_before_parameters(const char *name)
{
    const char *end = strrchr(name, ')');
    for (int depth = 0; end && end >= name; end--)
        if ((depth += (*end == ')') - (*end == '(')) == 0)
            return (size_t)(end - name);
    return strlen(name);
}

const char *elf_symbol_name(const ElfFile *file, const ElfSymbol *symbol)
{
    static const char *const suffixes[] = {"@",     ".cold",     ".constprop", ".isra",
                                           ".part", ".lto_priv", ".llvm",      ".abi0"};
    char *name = arena_text(file->arena, symbol->name);
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (strstr(name, suffixes[i]))
            *strstr(name, suffixes[i]) = '\0';
    char *dot = strrchr(name, '.'); /* of a function's static variable */
    if (!symbol->is_function && dot && dot[1] && !dot[1 + strspn(dot + 1, "0123456789")])
        *dot = '\0';
    char *plain = strncmp(name, "_Z", 2) == 0 ? __cxa_demangle(name, NULL, NULL, NULL) : NULL;
    if (plain)
        name = arena_slice(file->arena, plain,
                           symbol->is_function ? length_before_parameters(plain) : strlen(plain));
    free(plain);
    return name;
}

bool elf_symbol_starts(const ElfFile *file, const ElfSymbol *symbol, const char *function)
{
    const char *last = strrchr(function, ':') ? strrchr(function, ':') + 1 : function;
    if (!symbol->is_function || !strstr(symbol->name, last) || strstr(symbol->name, ".cold") ||
        strstr(symbol->name, ".part"))
        return false;
    const char *name = elf_symbol_name(file, symbol);
    return strcmp(name, function) == 0 || g_str_has_suffix(name, arena_format(file->arena, "::%s", function));
}

const uint8_t *elf_bytes_at(const ElfFile *file, uint64_t address, size_t *length)
{
    Dwarf_Addr bias, offset = address;
    Elf_Scn *section = file->module ? dwfl_module_address_section(file->module, &offset, &bias) : NULL;
    const Elf_Data *data = section ? elf_getdata(section, NULL) : NULL;
    if (!data || !data->d_buf || offset >= data->d_size)
        return NULL;
    *length = data->d_size - offset;
    return (const uint8_t *)data->d_buf + offset;
}

bool elf_address_of_offset(const ElfFile *file, uint64_t offset, uint64_t *address)
{
    GElf_Addr bias;
    Elf *elf = file->module ? dwfl_module_getelf(file->module, &bias) : NULL;
    GElf_Phdr segment;
    for (int i = 0; elf && gelf_getphdr(elf, i, &segment); i++)
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) &&
            offset + GUEST_PAGE_BYTES > segment.p_offset && offset < segment.p_offset + segment.p_filesz) {
            *address = segment.p_vaddr + offset - segment.p_offset;
            return true;
        }
    return false;
}
