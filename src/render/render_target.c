#include "render/render_target.h"

#include "base/integer_math.h"

void render_target_bind(RenderTarget *target, RenderTargetFormat format) {
    static const GLenum INTERNAL_FORMATS[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum ATTACHMENTS[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    if (!target->framebuffer) {
        glGenFramebuffers(1, &target->framebuffer);
        glGenRenderbuffers(COUNT_OF(target->renderbuffers), target->renderbuffers);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, format.width, format.height);
    if (target->format.width == format.width && target->format.height == format.height &&
        target->format.sample_count == format.sample_count)
        return;
    target->format = format;
    for (int i = 0; i < COUNT_OF(target->renderbuffers); i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target->renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.sample_count, INTERNAL_FORMATS[i],
                                         format.width, format.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, ATTACHMENTS[i], GL_RENDERBUFFER,
                                  target->renderbuffers[i]);
    }
}

void render_target_blit(const RenderTarget *source, GLuint framebuffer, GLbitfield mask) {
    int32_t width = source->format.width, height = source->format.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, GL_NEAREST);
}

void render_target_free(RenderTarget *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(COUNT_OF(target->renderbuffers), target->renderbuffers);
    *target = (RenderTarget){};
}
