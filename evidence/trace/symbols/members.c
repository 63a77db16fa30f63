#include "evidence/trace/symbols/members.h"

#include <dwarf.h>
#include <fnmatch.h>

enum { DEEPEST_TYPE = 32, MOST_TOLD_APART = 16 };

static const char opaque_types[] = "@(pthread_*|*spinlock*|*rwlock*|mutex|rw_semaphore|seqlock_t|seqcount*|"
                                   "atomic*|__atomic*|refcount*|kref|lockref|"
                                   "pg_atomic*|LWLock|Mutex|RWMutex|sync.*Mutex|runtime.mutex|*/"
                                   "atomic.*|shared_mutex|recursive_mutex|list_head|hlist_*|llist_*)";

uint64_t type_size(Dwarf_Die *type)
{
    Dwarf_Word size;
    return dwarf_aggregate_size(type, &size) == 0 ? size : 0;
}

static bool is_record(Dwarf_Die *type)
{
    int tag = dwarf_tag(type);
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

const char *type_name(Dwarf_Die *type)
{
    Dwarf_Die bare, inner = *type;
    if (dwarf_peel_type(type, &bare) != 0 || !is_record(&bare))
        return NULL;
    while (!dwarf_diename(&inner) && die_type(&inner, &inner))
        continue;
    return dwarf_diename(&bare) ? dwarf_diename(&bare) : dwarf_diename(&inner);
}

bool type_pointee(Dwarf_Die *type, Dwarf_Die *pointee)
{
    Dwarf_Die bare;
    return dwarf_peel_type(type, &bare) == 0 &&
           (dwarf_tag(&bare) == DW_TAG_pointer_type || dwarf_tag(&bare) == DW_TAG_reference_type) &&
           die_type(&bare, pointee);
}

bool type_is_opaque(Dwarf_Die *type)
{
    const char *name = type_name(type);
    return name && fnmatch(opaque_types, name, FNM_EXTMATCH) == 0;
}

static uint64_t offset_of(Dwarf_Die *field)
{
    Dwarf_Attribute attribute;
    Dwarf_Word offset = 0;
    if (dwarf_formudata(dwarf_attr(field, DW_AT_data_bit_offset, &attribute), &offset) == 0)
        return offset / CHAR_BIT;
    dwarf_formudata(dwarf_attr(field, DW_AT_data_member_location, &attribute), &offset);
    return offset;
}

/* An array of no length at the end holds whatever lies past it. */
static bool find_field(Dwarf_Die *record, uint64_t offset, Dwarf_Die *field, Dwarf_Die *type)
{
    for (int more = dwarf_child(record, field); more == 0; more = dwarf_siblingof(field, field)) {
        bool is_field = (dwarf_tag(field) == DW_TAG_member && !dwarf_hasattr(field, DW_AT_declaration)) ||
                        dwarf_tag(field) == DW_TAG_inheritance;
        if (!is_field || offset < offset_of(field) || !die_type(field, type))
            continue;
        Dwarf_Die next;
        bool is_open = type_size(type) == 0 && dwarf_siblingof(field, &next) != 0;
        bool is_empty_base = dwarf_tag(field) == DW_TAG_inheritance && type_size(type) <= 1;
        if (!is_empty_base && (is_open || offset - offset_of(field) < type_size(type)))
            return true;
    }
    return false;
}

Dwarf_Die type_innermost_at(Dwarf_Die type, uint64_t *offset, uint64_t least_size)
{
    Dwarf_Die bare, field, inner;
    for (int depth = 0; depth < DEEPEST_TYPE && dwarf_peel_type(&type, &bare) == 0 && is_record(&bare) &&
                        find_field(&bare, *offset, &field, &inner) && type_size(&inner) > least_size &&
                        type_name(&inner) && !type_is_opaque(&inner);
         depth++) {
        *offset -= offset_of(&field);
        type = inner;
    }
    return type;
}

static bool enter_array(Arena *arena, Dwarf_Die *array, bool is_outermost, uint64_t *offset,
                        TypeMember *member)
{
    Dwarf_Die element;
    uint64_t stride = die_type(array, &element) ? type_size(&element) : 0;
    if (stride == 0)
        return false;
    if (is_outermost || type_size(array) == 0 || type_size(array) > MOST_TOLD_APART * stride) {
        member->path = arena_format(arena, "%s[]", member->path);
        member->stride = stride;
        member->offset = 0;
    } else {
        member->path = arena_format(arena, "%s[%" G_GUINT64_FORMAT "]", member->path, *offset / stride);
        member->offset += *offset / stride * stride;
    }
    *offset %= stride;
    member->type = element;
    return true;
}

bool member_at(Arena *arena, Dwarf_Die *type, uint64_t offset, uint64_t size, TypeMember *member)
{
    *member = (TypeMember){"", *type, .size = type_size(type)};
    for (int depth = 0; depth < DEEPEST_TYPE && !type_is_opaque(&member->type); depth++) {
        Dwarf_Die bare, field, inner;
        if (dwarf_peel_type(&member->type, &bare) != 0)
            break;
        if (dwarf_tag(&bare) == DW_TAG_array_type) {
            if (!enter_array(arena, &bare, depth == 0, &offset, member))
                break;
        } else if (is_record(&bare) && find_field(&bare, offset, &field, &inner)) {
            if (dwarf_diename(&field))
                member->path = arena_format(arena, "%s.%s", member->path, dwarf_diename(&field));
            member->offset += offset_of(&field);
            offset -= offset_of(&field);
            member->type = inner;
        } else if (is_record(&bare)) {
            return false; /* nothing uses padding, so the type is wrong */
        } else {
            break;
        }
    }
    member->size = MAX(type_size(&member->type), size);
    return offset < type_size(&member->type);
}
