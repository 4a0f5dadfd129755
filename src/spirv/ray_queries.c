#include "ir/ray_query.h"
#include "spirv/collectives.h"
#include "spirv/writer.h"

static uint32_t hit_field_opcode(Writer *writer, Value field) {
    static const uint16_t getters[HIT_FIELD_COUNT] = {
        [HIT_KIND] = SpvOpRayQueryGetIntersectionTypeKHR,
        [HIT_T] = SpvOpRayQueryGetIntersectionTKHR,
        [HIT_CUSTOM_DATA] = SpvOpRayQueryGetIntersectionInstanceCustomIndexKHR,
        [HIT_INSTANCE] = SpvOpRayQueryGetIntersectionInstanceIdKHR,
        [HIT_RECORD_OFFSET] = SpvOpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
        [HIT_GEOMETRY] = SpvOpRayQueryGetIntersectionGeometryIndexKHR,
        [HIT_PRIMITIVE] = SpvOpRayQueryGetIntersectionPrimitiveIndexKHR,
        [HIT_BARYCENTRICS] = SpvOpRayQueryGetIntersectionBarycentricsKHR,
        [HIT_FRONT_FACE] = SpvOpRayQueryGetIntersectionFrontFaceKHR,
        [HIT_TO_WORLD] = SpvOpRayQueryGetIntersectionObjectToWorldKHR,
        [HIT_TO_OBJECT] = SpvOpRayQueryGetIntersectionWorldToObjectKHR};
    return getters[integer_of(writer->pool, field)];
}

static Id write_hit_getter(Writer *writer, const Inst *inst, const Value *operands) {
    bool is_committed = inst->op == OP_RAY_QUERY_GET_COMMITTED_INTERSECTION ||
                        inst->op == OP_GET_COMMITTED_HIT_VERTEX_POSITIONS;
    uint32_t words[] = {id_of(writer, operands[0]), 0};
    words[1] = u32_id(writer, is_committed ? SpvRayQueryIntersectionRayQueryCommittedIntersectionKHR
                                           : SpvRayQueryIntersectionRayQueryCandidateIntersectionKHR);
    if (inst->count == 1)
        need(writer, NEEDS_POSITION_FETCH);
    uint32_t opcode = inst->count == 1 ? SpvOpRayQueryGetIntersectionTriangleVertexPositionsKHR
                                       : hit_field_opcode(writer, operands[1]);
    return put_result(writer, opcode, type_id(writer, inst->type), words, 2);
}

Id write_ray_query_operation(Writer *writer, const Inst *inst, const Value *operands) {
    if (!has_effect(inst->op))
        return write_hit_getter(writer, inst, operands);
    Id ids[2 + RAY_FIELD_COUNT] = {0};
    const Id *ray = ids + 2;
    for (uint32_t i = 0; i < inst->count; i++)
        ids[i] = id_of(writer, operands[i]);
    switch (inst->op) {
    case OP_RAY_QUERY_INITIALIZE:
        PUT(writer, body, SpvOpRayQueryInitializeKHR, ids[0], ids[1], ray[RAY_FLAGS], ray[RAY_CULL_MASK],
            ray[RAY_ORIGIN], ray[RAY_T_MIN], ray[RAY_DIRECTION], ray[RAY_T_MAX]);
        return 0;
    case OP_RAY_QUERY_PROCEED:
        return put_result(writer, SpvOpRayQueryProceedKHR, type_id(writer, TYPE_BOOL), ids, 1);
    case OP_RAY_QUERY_GENERATE_INTERSECTION:
        PUT(writer, body, SpvOpRayQueryGenerateIntersectionKHR, ids[0], ids[1]);
        return 0;
    case OP_RAY_QUERY_CONFIRM_INTERSECTION:
        PUT(writer, body, SpvOpRayQueryConfirmIntersectionKHR, ids[0]);
        return 0;
    case OP_RAY_QUERY_TERMINATE: PUT(writer, body, SpvOpRayQueryTerminateKHR, ids[0]); return 0;
    default: refuse_op(writer, inst->op);
    }
}
