// The shadow pass writes only depth.
void main() {
#ifdef CUSTOM_MODEL
    sample_base_color(); // For its alpha test.
#endif
}
