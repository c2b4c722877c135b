/* Message formatting, catalogs and plural rules. */
#include "base/i18n.h"
#include "base/integer_math.h"
#include "base/plural_rule.h"
#include "support/check.h"
#include "support/test_catalog.h"
#include "ui/html.h"

#include <string.h>

#define RUSSIAN_RULE                                                                               \
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"

/* '|' separates plural forms in a TestTranslation, so this rule is written without "||". */
static const TestTranslation CATALOG[] = {
    {"", "Plural-Forms: nplurals=3; plural=n%100/10==1 ? 2 : n%10==1 ? 0 : n%10>=2 && n%10<=4 ? "
         "1 : 2;\n"},
    {"<b>{damage}</b> damage", "<img src='x'> урон: <b>{damage}</b>"},
    {"Back", "Назад"},
    {"Win {map} as {name}", "{name}: {map}"},
    {NC_("gamepad", "Back"), "Select"},
    {"{count} life", "{count} жизнь|{count} жизни|{count} жизней"},
    {"{count} tower", "{count} башня"},
};

static int unload_catalog(void **) {
    i18n_unload_catalog();
    return 0;
}

static Text format_html(Message message) {
    Buffer out = {};
    html_append_message(&out, message);
    return text_from_buffer(&out);
}

TEST(messages_are_english_without_a_catalog) {
    assert_string_equal(_("Back"), "Back");
    assert_string_equal(C_("gamepad", "Back"), "Back");
    assert_null(i18n_translate(nullptr));
    assert_string_equal(TRN("{count} life", "{count} lives", 1).text, "1 life");
    assert_string_equal(TRN("{count} life", "{count} lives", 0).text, "0 lives");
    assert_string_equal(TRCN("hud", "{count} life", "{count} lives", 1000).text, "1,000 lives");
    assert_string_equal(i18n_translate_in_context("isles", "pop", "pops", 2), "pops");
}

TEST(arguments_are_formatted_by_type) {
    assert_string_equal(TR("{a} {b} {c} {d} {e}", ARG_INT("a", -1234), ARG_NUMBER("b", 1234),
                           ARG_COMPACT("c", 1239000), ARG_PERCENT("d", 40), ARG_TEXT("e", "{a}"))
                            .text,
                        "-1234 1,234 1.23M 40% {a}");
    assert_string_equal(
        TRN("{count} life", "{count} lives", 250000, ARG_COMPACT("count", 250000)).text,
        "250K lives");
}

TEST(other_braces_and_angle_brackets_are_literal) {
    static const char TEMPLATE[] = "{ {} {name {na} {names} {count} < <tower> </ 100% {";
    assert_string_equal(i18n_format_message(MSG_FROM(TEMPLATE, ARG_TEXT("name", "x"))).text,
                        TEMPLATE);
}

TEST(html_output_keeps_only_declared_markup) {
    const Message message =
        MSG("Press <key>{key}</key> & <small>{icon}</small> <i>", ARG_ELEMENT("key", "b", "keycap"),
            ARG_TEXT("key", "<b>"), ARG_HTML("icon", "<svg/>"));
    assert_string_equal(
        format_html(message).text,
        "Press <b class='keycap'>&#60;b&#62;</b> &#38; <small><svg/></small> &#60;i&#62;");
    assert_string_equal(i18n_format_message(message).text, "Press <b> &  <i>");
}

TEST(a_catalog_translates_by_context_and_reorders_arguments) {
    test_catalog_install(CATALOG, COUNT_OF(CATALOG));
    assert_string_equal(_("Back"), "Назад");
    assert_string_equal(C_("gamepad", "Back"), "Select");
    assert_string_equal(i18n_translate_in_context("gamepad", "Back", nullptr, 0), "Select");
    assert_string_equal(C_("replay", "Back"), "Back");
    assert_string_equal(i18n_translate(""), "");
    assert_string_equal(
        TR("Win {map} as {name}", ARG_TEXT("map", "Mesa"), ARG_TEXT("name", "Ada")).text,
        "Ada: Mesa");
}

TEST(a_translation_cannot_add_markup) {
    test_catalog_install(CATALOG, COUNT_OF(CATALOG));
    assert_string_equal(format_html(MSG("<b>{damage}</b> damage", ARG_INT("damage", 5))).text,
                        "&#60;img src=&#39;x&#39;&#62; урон: <b>5</b>");
}

TEST(plural_forms_follow_the_rule_of_the_catalog) {
    test_catalog_install(CATALOG, COUNT_OF(CATALOG));
    assert_string_equal(TRN("{count} life", "{count} lives", 21).text, "21 жизнь");
    assert_string_equal(TRN("{count} life", "{count} lives", -3).text, "-3 жизни");
    assert_string_equal(TRN("{count} life", "{count} lives", 11).text, "11 жизней");
    /* A missing form falls back to English. */
    assert_string_equal(TRN("{count} tower", "{count} towers", 5).text, "5 towers");
}

TEST(plural_rules_evaluate_as_c_does) {
    static const struct {
        const char *rule;
        uint64_t n, expected;
    } CASES[] = {
        {"0;", 7, 0},          {"(n > 1);", 1, 0},
        {"n != 1\n", 0, 1},    {RUSSIAN_RULE, 1, 0},
        {RUSSIAN_RULE, 24, 1}, {RUSSIAN_RULE, 112, 2},
        {"10 - n - 2", 3, 5},  {"1 + n * 2 == 7", 3, 1},
        {"!n + !!n", 5, 1},    {"n / 0 + n % 0", 5, 0},
    };
    uint64_t form_index;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(plural_rule_evaluate(CASES[i].rule, CASES[i].n, &form_index));
        assert_int_equal(form_index, CASES[i].expected);
    }
    static const char *const MALFORMED[] = {"", "n +", "(n", "n ? 1", "n n", "m", "-1"};
    for (int i = 0; i < COUNT_OF(MALFORMED); i++)
        assert_false(plural_rule_evaluate(MALFORMED[i], 1, &form_index));
    static char nested[100000];
    memset(nested, '(', sizeof nested - 1);
    assert_false(plural_rule_evaluate(nested, 1, &form_index));
}

TEST(a_malformed_catalog_is_rejected_and_the_current_one_stays) {
    test_catalog_install(CATALOG, COUNT_OF(CATALOG));
    Buffer file = test_catalog_build(CATALOG, COUNT_OF(CATALOG));
    for (size_t length = 0; length < file.length; length++)
        assert_false(i18n_load_catalog(file.data, length));
    Buffer bad_rule = test_catalog_build(&(TestTranslation){"", "plural=n +;"}, 1);
    assert_false(i18n_load_catalog(bad_rule.data, bad_rule.length));
    assert_string_equal(_("Back"), "Назад");

    /* Whatever a corrupt byte does to the text, lookups stay inside the file. */
    for (size_t i = 0; i < file.length; i++) {
        file.data[i] = (char)~file.data[i];
        if (i18n_load_catalog(file.data, file.length))
            assert_true(strlen(TRN("{count} life", "{count} lives", 5).text) < file.length);
        file.data[i] = (char)~file.data[i];
    }
    buffer_free(&bad_rule);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_are_english_without_a_catalog),
        cmocka_unit_test(arguments_are_formatted_by_type),
        cmocka_unit_test(other_braces_and_angle_brackets_are_literal),
        cmocka_unit_test(html_output_keeps_only_declared_markup),
        cmocka_unit_test(plural_rules_evaluate_as_c_does),
        cmocka_unit_test_teardown(a_catalog_translates_by_context_and_reorders_arguments,
                                  unload_catalog),
        cmocka_unit_test_teardown(a_translation_cannot_add_markup, unload_catalog),
        cmocka_unit_test_teardown(plural_forms_follow_the_rule_of_the_catalog, unload_catalog),
        cmocka_unit_test_teardown(a_malformed_catalog_is_rejected_and_the_current_one_stays,
                                  unload_catalog),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
