#include "recognize/store.hpp"

#include <algorithm>
#include <utility>

#include "core/polygon.hpp"
#include "recognize/pipeline.hpp"
#include "recognize/view_record.hpp"

namespace asterism {
namespace {

/// Sorts views with no pose first.
std::pair<float, float> pose_key(const View& view) {
  return view.pose ? std::pair(view.pose->azimuth, view.pose->elevation) : std::pair(-1.f, 0.f);
}

bool photo_precedes(const View& a, const View& b) {
  const int order = a.object.compare(b.object);
  return order != 0 ? order < 0 : a.source < b.source;
}

/// Two masks of one photo may correct each other, or may mark two copies of the object.
bool mark_one_thing(const View& a, const View& b) {
  return a.fingerprint == b.fingerprint ||
         2 * area_of(intersection(a.outline, b.outline)) > std::min(area_of(a.outline), area_of(b.outline));
}

/// The same whichever came first, and "cup.jpg" rather than "cup copy.jpg".
std::string_view plainer_name(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return a.size() < b.size() || (a.size() == b.size() && a < b) ? a : b;
}

/// The number of the first view that is not `before`.
template <class Before>
std::uint32_t first_view_not(Views views, const Before& before) {
  const auto test = [&](const std::shared_ptr<const View>& view) { return before(*view); };
  return std::uint32_t(std::partition_point(views.begin(), views.end(), test) - views.begin());
}

}  // namespace

bool view_precedes(const View& a, const View& b) {
  if (a.object != b.object || a.source != b.source) return photo_precedes(a, b);
  if (a.fingerprint != b.fingerprint) return a.fingerprint < b.fingerprint;
  return a.name != b.name ? a.name < b.name : pose_key(a) < pose_key(b);
}

ViewInfo info_of(const View& view) {
  return {std::string(view.object), std::string(view.name), view.pose, view.width, view.height,
          view.frames.size()};
}

/// The held views that a new one is another enrolment of, and the one view that they all come to.
struct Store::Reunion {
  std::vector<std::uint32_t> twins;
  View view;
};

Store::Reunion Store::reunite(const View& view) const {
  const std::uint32_t first =
      first_view_not(views_, [&](const View& held) { return photo_precedes(held, view); });
  const std::uint32_t end =
      first_view_not(views_, [&](const View& held) { return !photo_precedes(view, held); });
  Reunion reunion{{}, view};
  View& joined = reunion.view;
  const auto corrects = [&](const View& held) {
    return held.name == view.name && mark_one_thing(held, view);
  };
  for (std::uint32_t i = first; i < end && !joined.pose; ++i) {
    if (corrects(*views_[i])) joined.pose = views_[i]->pose;
  }
  for (std::uint32_t i = first; i < end; ++i) {
    const View& held = *views_[i];
    const bool copy = held.fingerprint == view.fingerprint &&
                      (!held.pose || !joined.pose || pose_key(held) == pose_key(joined));
    if (!copy && !corrects(held)) continue;
    reunion.twins.push_back(i);
    joined.name = plainer_name(joined.name, held.name);
    if (!joined.pose) joined.pose = held.pose;
  }
  return reunion;
}

Store::Range Store::views_of(std::string_view object) const {
  return {first_view_not(views_, [&](const View& held) { return held.object < object; }),
          first_view_not(views_, [&](const View& held) { return held.object <= object; })};
}

bool Store::holds(const View& view) const { return !reunite(view).twins.empty(); }

Result<Enrolment> Store::add(std::shared_ptr<const View> view, Origin origin) {
  const Reunion reunion = reunite(*view);
  Enrolment enrolment;
  enrolment.feature_count = view->frames.size();
  enrolment.already_enrolled = !reunion.twins.empty();
  if (enrolment.already_enrolled) {
    const View& twin = *views_[reunion.twins[0]];
    enrolment.repeats = info_of(reunion.view);
    enrolment.updated = reunion.twins.size() > 1 || twin.fingerprint != view->fingerprint ||
                        pose_key(twin) != pose_key(reunion.view);
    if (!enrolment.updated && twin.name == reunion.view.name) return enrolment;
  } else if (views_.size() == InvertedFile::max_views) {
    return Error{ErrorCode::too_large, "a database holds at most 1048575 views"};
  }
  // A view from another database's file is copied too, so that this one does not depend on that memory.
  if (enrolment.already_enrolled || origin == Origin::merged) {
    const Result<std::shared_ptr<const View>> copy = copy_view(reunion.view, recipe_);
    if (!copy) return copy.error();
    view = *copy;
  }

  const std::vector<Posting> postings = recipe_.stages->postings(view->descriptors, {});
  if (origin == Origin::learnt && !enrolment.already_enrolled) {
    const std::optional<std::uint32_t> repeat = find_repeat(*view, postings, {views_, index_, {}});
    if (repeat) enrolment.repeats = info_of(*views_[*repeat]);
  }
  change(reunion.twins, std::move(view), postings);
  return enrolment;
}

std::size_t Store::remove(std::string_view object, std::optional<std::string_view> name) {
  std::vector<std::uint32_t> gone;
  const Range range = views_of(object);
  for (std::uint32_t i = range.first; i < range.end; ++i) {
    if (!name || views_[i]->name == *name) gone.push_back(i);
  }
  if (!gone.empty()) change(gone, nullptr, {});
  return gone.size();
}

void Store::change(Span<const std::uint32_t> gone, std::shared_ptr<const View> added,
                   Span<const Posting> postings) {
  InvertedFile index = index_;
  // Neighbours go together, and the last first, so that the numbers of the rest stay true.
  for (std::size_t end = gone.size(), first = end; end > 0; end = first) {
    std::size_t entries = 0;
    do {
      entries += views_[gone[--first]]->frames.size();
    } while (first > 0 && gone[first - 1] + 1 == gone[first]);
    index.erase(gone[first], std::uint32_t(end - first), entries);
  }
  std::uint32_t place = 0;
  if (added) {
    place = first_view_not(views_, [&](const View& held) { return view_precedes(held, *added); });
    place -= std::uint32_t(std::lower_bound(gone.begin(), gone.end(), place) - gone.begin());
    index.insert(place, postings);
    if (views_.size() == views_.capacity()) views_.reserve(2 * views_.size() + 1);
  }

  // Nothing from here on can fail.
  index_ = std::move(index);
  for (const std::uint32_t number : gone) views_[number] = nullptr;
  if (!gone.empty()) views_.erase(std::remove(views_.begin() + gone[0], views_.end(), nullptr), views_.end());
  if (added) views_.insert(views_.begin() + place, std::move(added));
}

}  // namespace asterism
