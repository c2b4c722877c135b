/* The statuses and events of the storage layer, without an application above it. */
#include "app/storage/store.h"
#include "support/check.h"
#include "support/fake_platform.h"

typedef struct {
    FakeBrowser browser;
    Platform platform;
    Store *store;
} StoreFixture;

static void visit_number(void *value, Codec *codec) {
    codec_visit_i32(codec, value, 0, INT32_MAX);
}

static const StorageFormat FORMAT = {"corrupt", 1, visit_number};
static const StorageFormat NEWER_FORMAT = {"corrupt", 2, visit_number};
static const StorageKey KEY = {STORAGE_LOCAL, "number"};

static void open_store(StoreFixture *fixture) {
    *fixture = (StoreFixture){.platform.browser = &fixture->browser};
    fixture->store = store_new(&fixture->platform, nullptr); /* No test uses blobs. */
}

/* Also fails the test if it has left any event unread. */
static void close_store(StoreFixture *fixture) {
    assert_false(store_poll_event(fixture->store, &(StoreEvent){}));
    store_free(fixture->store);
    fake_storage_free(&fixture->browser.local_storage);
}

static StoreStatus save_number(Store *store, const StorageFormat *format, int32_t number) {
    return store_save(store, &KEY, format, &number);
}

static void assert_stored_number(Store *store, const StorageFormat *format, int32_t expected) {
    int32_t actual = 0;
    assert_int_equal(store_load(store, &KEY, format, &actual), STORE_OK);
    assert_int_equal(actual, expected);
}

static StoreEvent expect_event(Store *store, StoreEventKind expected_kind) {
    StoreEvent event;
    assert_true(store_poll_event(store, &event));
    assert_int_equal(event.kind, expected_kind);
    return event;
}

static void corrupt_value(StoreFixture *fixture, const char *key) {
    fake_storage_get(&fixture->browser.local_storage, key)->data[0] ^= 1;
}

TEST(a_value_is_missing_until_it_is_saved_and_after_it_is_removed) {
    StoreFixture fixture;
    open_store(&fixture);
    assert_int_equal(store_load(fixture.store, &KEY, &FORMAT, &(int32_t){}), STORE_MISSING);
    assert_int_equal(save_number(fixture.store, &FORMAT, 7), STORE_OK);
    assert_stored_number(fixture.store, &NEWER_FORMAT, 7);
    assert_int_equal(store_get_loaded_version(fixture.store), 1);
    store_remove(fixture.store, &KEY, &FORMAT);
    assert_int_equal(fixture.browser.local_storage.count, 0);
    close_store(&fixture);
}

TEST(each_failed_write_returns_an_error_and_only_the_first_is_logged) {
    StoreFixture fixture;
    open_store(&fixture);
    assert_int_equal(save_number(fixture.store, &FORMAT, 7), STORE_OK);
    assert_false(store_has_logged(fixture.store, STORE_EVENT_WRITE_FAILED));
    fixture.browser.blocked = true;
    assert_int_equal(save_number(fixture.store, &FORMAT, 8), STORE_WRITE_FAILED);
    assert_int_equal(save_number(fixture.store, &FORMAT, 9), STORE_WRITE_FAILED);
    expect_event(fixture.store, STORE_EVENT_WRITE_FAILED);
    assert_true(store_has_logged(fixture.store, STORE_EVENT_WRITE_FAILED));
    fixture.browser.blocked = false;
    assert_stored_number(fixture.store, &FORMAT, 7);
    close_store(&fixture);
}

TEST(a_newer_value_is_neither_read_nor_overwritten_nor_removed) {
    StoreFixture fixture;
    open_store(&fixture);
    assert_int_equal(save_number(fixture.store, &NEWER_FORMAT, 7), STORE_OK);
    for (int32_t attempt = 0; attempt < 2; attempt++)
        assert_int_equal(store_load(fixture.store, &KEY, &FORMAT, &(int32_t){}), STORE_NEWER);
    assert_int_equal(save_number(fixture.store, &FORMAT, 8), STORE_NEWER);
    store_remove(fixture.store, &KEY, &FORMAT);
    assert_stored_number(fixture.store, &NEWER_FORMAT, 7);
    expect_event(fixture.store, STORE_EVENT_NEWER_VERSION);
    close_store(&fixture);
}

TEST(corruption_is_logged_in_order_with_its_key) {
    StoreFixture fixture;
    open_store(&fixture);
    assert_int_equal(save_number(fixture.store, &FORMAT, 7), STORE_OK);
    corrupt_value(&fixture, "parapet/number");
    assert_stored_number(fixture.store, &FORMAT, 7);
    corrupt_value(&fixture, "parapet/number");
    corrupt_value(&fixture, "parapet/copy/number");
    assert_int_equal(store_load(fixture.store, &KEY, &FORMAT, &(int32_t){}), STORE_CORRUPT);
    assert_int_equal(store_load(fixture.store, &KEY, &FORMAT, &(int32_t){}), STORE_MISSING);
    assert_non_null(fake_storage_get(&fixture.browser.local_storage, "parapet/damaged/number"));

    expect_event(fixture.store, STORE_EVENT_COPY_RESTORED);
    StoreEvent event = expect_event(fixture.store, STORE_EVENT_QUARANTINED);
    assert_string_equal(event.key.name, KEY.name);
    assert_ptr_equal(event.corruption_message, FORMAT.corruption_message);
    close_store(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_missing_until_it_is_saved_and_after_it_is_removed),
        cmocka_unit_test(each_failed_write_returns_an_error_and_only_the_first_is_logged),
        cmocka_unit_test(a_newer_value_is_neither_read_nor_overwritten_nor_removed),
        cmocka_unit_test(corruption_is_logged_in_order_with_its_key),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
